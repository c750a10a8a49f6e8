# Heists: a name for the job and a one-sentence goal. Model-written.
format: 1
licence: CC0-1.0
remove: [all]
entries:
  - id: cold-shoulder
    title: Cold Shoulder
    text: Take the Varrau sapphires off their owner’s neck between the soup and the speeches.
  - id: dark-horse
    title: Dark Horse
    text: Borrow the favourite from his stable at Chantilly for one night, and have him back for the race.
  - id: second-thoughts
    title: Second Thoughts
    text: Steal back the forgery you sold to a Munich museum before it is cleaned on Monday.
  - id: heavy-weather
    title: Heavy Weather
    text: Get four tons of gold off a liner after she leaves Cape Town and before she sights land.
  - id: last-orders
    title: Last Orders
    text: Empty the finest cellar in Bordeaux during the week that its owner is holding a tasting in it.
  - id: dead-hand
    title: Dead Hand
    text: Change the will in a Zurich notary’s safe while the old man is still breathing.
  - id: spare-room
    title: Spare Room
    text: Dig up the loot you buried nine years ago, on the spot where Glasgow has since built a police station.
  - id: white-elephant
    title: White Elephant
    text: Deliver a twelve-foot bronze general from the main square of Asunción to a buyer in Texas.
  - id: penny-dreadful
    title: Penny Dreadful
    text: Lift the world’s rarest stamp from the Tokyo exhibition, where a rival crew is due on Thursday.
  - id: paper-pattern
    title: Paper Pattern
    text: Make off with a Paris couturier’s whole spring collection on the morning of the show.
  - id: old-lag
    title: Old Lag
    text: Spring the only woman who knows the combination from a Naples jail that she has no wish to leave.
  - id: widows-mite
    title: Widow’s Mite
    text: Relieve a Chicago swindler of exactly what he took from your mother’s burial club, plus interest.
