# Heists: a name for the job and a one-sentence goal. Model-written.
# city, prize and figure fill the slots of those names in private orders.
format: 1
licence: CC0-1.0
remove: [all]
entries:
  - id: cold-shoulder
    title: Cold Shoulder
    text: Take the Varrau sapphires off their owner’s neck between the soup and the speeches.
    icon: emerald-necklace
    prize: the sapphires
    figure: the sapphires’ owner
  - id: dark-horse
    title: Dark Horse
    text: Borrow the favourite from his stable at Chantilly for one night, and have him back for the race.
    region: western-europe
    icon: horse-head
    city: Chantilly
    prize: the racehorse
    figure: the trainer
  - id: second-thoughts
    title: Second Thoughts
    text: Steal back the forgery you sold to a Munich museum before it is cleaned on Monday.
    region: western-europe
    icon: mona-lisa
    city: Munich
    prize: the forgery
    figure: the curator
  - id: heavy-weather
    title: Heavy Weather
    text: Get four tons of gold off a liner after she leaves Cape Town and before she sights land.
    era: cold-war
    region: africa
    icon: gold-stack
    city: Cape Town
    prize: the gold
    figure: the purser
  - id: last-orders
    title: Last Orders
    text: Empty the finest cellar in Bordeaux during the week that its owner is holding a tasting in it.
    region: western-europe
    icon: cellar-barrels
    city: Bordeaux
    prize: the wine
    figure: the cellar’s owner
  - id: dead-hand
    title: Dead Hand
    text: Change the will in a Zurich notary’s safe while the old man is still breathing.
    region: western-europe
    icon: scroll-quill
    city: Zurich
    prize: the will
    figure: the notary
  - id: spare-room
    title: Spare Room
    text: Dig up the loot you buried nine years ago, on the spot where Glasgow has since built a police station.
    region: western-europe
    icon: spade
    city: Glasgow
    prize: the loot
    figure: the desk sergeant
  - id: white-elephant
    title: White Elephant
    text: Deliver a twelve-foot bronze general from the main square of Asunción to a buyer in Texas.
    region: latin-america
    icon: stone-bust
    city: Asunción
    prize: the statue
    figure: the mayor
  - id: penny-dreadful
    title: Penny Dreadful
    text: Lift the world’s rarest stamp from the Tokyo exhibition, where a rival crew is due on Thursday.
    region: east-asia
    icon: post-stamp
    city: Tokyo
    prize: the stamp
    figure: the rival crew’s boss
  - id: paper-pattern
    title: Paper Pattern
    text: Make off with a Paris couturier’s whole spring collection on the morning of the show.
    region: western-europe
    icon: large-dress
    city: Paris
    prize: the collection
    figure: the couturier
  - id: old-lag
    title: Old Lag
    text: Spring the only woman who knows the combination from a Naples jail that she has no wish to leave.
    region: mediterranean
    icon: window-bars
    city: Naples
    prize: the combination
    figure: the prisoner
  - id: widows-mite
    title: Widow’s Mite
    text: Relieve a Chicago swindler of exactly what he took from your mother’s burial club, plus interest.
    region: north-america
    icon: piggy-bank
    city: Chicago
    prize: the club’s money
    figure: the swindler
  - id: free-port
    title: Free Port
    text: Take a painting from a Geneva tax warehouse where every crate reports its weight once a second.
    era: modern
    region: western-europe
    icon: wooden-crate
    city: Geneva
    prize: the painting
    figure: the warehouse manager
  - id: spare-change
    title: Spare Change
    text: Get the twelve words that unlock a fugitive’s digital fortune out of his Singapore penthouse.
    era: modern
    region: east-asia
    icon: usb-key
    city: Singapore
    prize: the digital fortune
    figure: the fugitive’s butler
  - id: joy-ride
    title: Joy Ride
    text: Steal a self-driving prototype from the Dubai motor show during its own live launch.
    era: modern
    region: middle-east
    icon: car-key
    city: Dubai
    prize: the prototype
    figure: the car’s designer
