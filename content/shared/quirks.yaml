# One-line quirks that a player can act at the table. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: counts-exits
    text: Counts the exits aloud on entering any room.
  - id: winds-watch
    text: Winds a wristwatch before giving bad news.
  - id: surnames-only
    text: Calls everyone by surname, even in an embrace.
  - id: demands-receipts
    text: Asks for a receipt for everything, bribes included.
  - id: hums-waltz
    text: Hums the same four bars of a waltz while picking locks.
  - id: grandmother-proverbs
    text: Quotes a grandmother whose proverbs are plainly made up.
  - id: whispers-in-anger
    text: Drops to a whisper when angry.
  - id: apologizes-first
    text: Apologizes to people just before hitting them.
  - id: quotes-odds
    text: Gives the odds on every plan, like a bookmaker.
  - id: swaps-glasses
    text: Swaps drinks with a neighbour after the toast.
  - id: polishes-spectacles
    text: Polishes a pair of spectacles to put off answering.
  - id: last-mission
    text: Announces at each briefing that this job is the last.
  - id: judges-shoes
    text: Judges strangers by their shoes and shares the verdict.
  - id: unlit-cigarette
    text: Gave up smoking, but still points with an unlit cigarette.
  - id: weather-euphemisms
    text: "Speaks of gunfire as weather: drizzle, showers, hail."
  - id: coin-overruled
    text: Tosses a coin to decide, then overrules it.
  - id: repeats-orders
    text: Repeats orders back, slightly improved.
  - id: always-hungry
    text: Wants to know, at the worst moments, when lunch is.
  - id: wipes-prints
    text: Wipes every cup and door handle clean, even at home.
  - id: dictates-memoirs
    text: Dictates memoirs under fire, with chapter numbers.
  - id: no-goodbyes
    text: Refuses to say goodbye, and scolds those who do.
  - id: corrects-grammar
    text: Corrects the grammar of threats.
  - id: own-pulse
    text: Takes a pulse reading after each scare and reports it.
  - id: worse-in-cities
    text: Has always seen worse, and names the city and the year.
  - id: squares-objects
    text: Lines up whatever is on the table, edge to edge.
  - id: cat-sitter
    text: Frets about who is feeding the cat.
  - id: three-points
    text: Promises three points and can only ever recall two.
  - id: deaf-ear
    text: Turns a supposedly deaf ear to unwelcome orders.
  - id: chess-talk
    text: Describes colleagues as chessmen, to their faces.
  - id: peppermints
    text: Offers peppermints all round, prisoners first.
  - id: telegram-speech
    text: Talks in telegrams when rushed. Stop.
  - id: touches-wood
    text: Must touch wood if anyone calls a job easy.
  - id: sketches-map
    text: Cannot explain a thing without drawing a map of it.
  - id: royal-we
    text: Says “we” for blunders and “I” for triumphs.
  - id: flirts-with-officials
    text: Flirts only with customs officers and ticket inspectors.
  - id: old-wound
    text: Rubs an old wound and explains it differently each time.
  - id: cites-regulations
    text: Cites the regulation by number while breaking it.
  - id: catnaps
    text: Naps through any wait and wakes in mid-sentence.
  - id: star-signs
    text: Needs the target’s star sign before agreeing to a plan.
  - id: long-silence
    text: Moves both lips through a count of five before replying.
  - id: names-equipment
    text: Gives each piece of kit a pet name and mourns its loss.
  - id: back-seat-driver
    text: Stamps on an imaginary brake when others drive.
  - id: prices-furniture
    text: Puts an auction price on things as they get smashed.
  - id: lamp-greeting
    text: Wishes the lamp good evening, in case it is bugged.
  - id: mangled-idioms
    text: Gets idioms almost right in six languages.
  - id: writes-epitaphs
    text: Composes epitaphs for teammates and tries them out aloud.
  - id: sniffs-documents
    text: Sniffs a document before reading it.
  - id: giggles-at-guns
    text: Gets the giggles when held at gunpoint.
  - id: postcards-to-mother
    text: Sends Mother a postcard from every secret destination.
  - id: pockets-pens
    text: Carries five pens and forgets which of them fires.
  - id: synchronizes
    text: Insists on synchronizing watches for the smallest errand.
  - id: crossword
    text: Consults friend and foe on the same crossword clue.
  - id: stays-in-cover
    text: Answers only to the cover name until the job is done.
  - id: straightens-collars
    text: Straightens other people’s collars before a fight.
  - id: birdwatcher
    text: Lets the binoculars stray to passing birds, and names them.
  - id: favour-ledger
    text: Enters each favour in a notebook and reads out the balance.
  - id: mild-oaths
    text: Swears by the names of cheeses.
  - id: dead-partner
    text: Asks a dead partner’s opinion and waits for the reply.
  - id: stairs-only
    text: Distrusts lifts and arrives everywhere out of breath.
  - id: reviews-captors
    text: Reviews cells and captors in the manner of a hotel guide.
  - id: salutes
    text: Stands to attention to speak on the telephone.
  - id: shuffles-cards
    text: Cuts a pack of cards to see who gets the nasty job.
  - id: dim-tourist
    text: Plays the lost tourist when cornered, loudly and slowly.
  - id: never-says-yes
    text: Will say “probably” but has never been heard to say “yes”.
  - id: enemy-craft
    text: Applauds good work by the opposition.
  - id: knits
    text: Knits on stakeouts and measures the result against the team.
  - id: eyes-shut
    text: Listens with both eyes shut and fingertips together.
  - id: railway-times
    text: Knows the next train out of town, and keeps mentioning it.
  - id: hiccups
    text: Hiccups once after telling a friend a lie.
  - id: recipe-comfort
    text: Calms the wounded by reciting a recipe for onion soup.
  - id: last-word
    text: Ends every argument with “noted”, and does make a note.
  - id: pension
    text: Works out what each new danger will add to the pension.
  - id: accent-sponge
    text: Catches the accent of whoever spoke last.
  - id: headcount
    text: Counts heads like a teacher on a school outing.
  - id: sleeve-cuffs
    text: Rolls up both sleeves, slowly, in place of a threat.
  - id: many-divorces
    text: Has a former spouse in every city and dreads meeting each.
  - id: checks-under-table
    text: Keeps chewing gum under tables, and comes back for it.
  - id: counts-shots
    text: Keeps a running tally of shots fired, often one out.
  - id: finishes-sentences
    text: Finishes other people’s sentences, gloomily.
  - id: stage-directions
    text: Murmurs “places, please” before a door is kicked in.
  - id: asks-after-family
    text: Remembers the names of informers’ children and asks after them.
  - id: haggles
    text: Haggles by reflex, even over a countdown.
  - id: morse-fingers
    text: Drums rude remarks in Morse while superiors talk.
  - id: one-glove
    text: Peels off a glove, finger by finger, to ask a hard question.
  - id: fear-of-dogs
    text: Faces guns calmly but climbs on a chair for a small dog.
  - id: waters-plants
    text: Waters the houseplants in rooms being burgled.
  - id: tests-passwords
    text: Springs yesterday’s password on old friends.
  - id: farm-wisdom
    text: Compares every crisis to something that befell a goat.
  - id: mirror-check
    text: Checks for a tail in any shiny surface, then stays to preen.
  - id: calls-votes
    text: Calls for a show of hands, however little time is left.
  - id: shoes-off
    text: Takes off both shoes to concentrate.
  - id: my-child
    text: Addresses anyone, of any age, as “my child”.
  - id: confesses
    text: Blurts out a small confession whenever death seems near.
  - id: imaginary-boat
    text: Is saving for a boat, and shows the brochure to anyone.
  - id: yawns
    text: Yawns when terrified, and so passes for fearless.
  - id: tea-first
    text: Will not discuss a disaster until the kettle is on.
  - id: handshake
    text: Shakes hands on a deal, then checks for rings and watch.
  - id: denies-places
    text: Denies ever having been to Lisbon, though nobody asked.
  - id: eats-notes
    text: Eats notes after reading them, restaurant bills too.
  - id: last-letter
    text: Hands a teammate a sealed last letter before each risk.
