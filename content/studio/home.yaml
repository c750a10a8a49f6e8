title: Play tonight
about: Three steps from here to a table that is ready, with agents, a mission and cards.
steps:
  choose: Choose a game
  choose-about: We make up the agents and draw a mission. Change whatever you like.
  download: Download the kit
  download-about: Its first page says what everything is for.
  print: Print it
  print-about: One file has all the sheets, and one has all the cards.
start: Make a kit
own: Rather start with agents of your own, or from a roster?
own-link: Go to Agents
