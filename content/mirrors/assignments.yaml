# Mission assignments: a code name and a one-sentence goal. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: late-supper
    title: Late Supper
    text: Keep the bookkeeper in Palermo alive until she has given her evidence on Monday.
  - id: amber-stork
    title: Amber Stork
    text: Bring our radio operator and her newborn twins out of Khartoum by the end of the week.
  - id: salt-widow
    title: Salt Widow
    text: Make sure that the wreck being raised off the Lofoten Islands on Friday is found to be empty.
  - id: borrowed-halo
    title: Borrowed Halo
    text: Put the stolen crown back on the Madonna in Cuzco in time for Sunday’s procession.
  - id: lame-bishop
    title: Lame Bishop
    text: See that our own grandmaster loses the final in Manila and believes the fault was his.
  - id: long-winter
    title: Long Winter
    text: Find out why a weather station of nine men in Antarctica has ordered rations for thirty.
  - id: velvet-spade
    title: Velvet Spade
    text: Kill the man who sold our Lisbon network and is booked to sail for Rio on the ninth.
  - id: tin-canary
    title: Tin Canary
    text: Silence the Caribbean radio station that reads out one of our agents’ names every midnight.
  - id: damp-confetti
    title: Damp Confetti
    text: Stop Saturday’s wedding in Jaipur without disgracing either family.
  - id: stray-comet
    title: Stray Comet
    text: Find the pilot who baled out west of Alice Springs last night from an aircraft we deny having built.
  - id: family-silver
    title: Family Silver
    text: Steal your own personnel files from our London registry before Friday’s inquiry opens.
  - id: honest-piranha
    title: Honest Piranha
    text: Get all sixty ballot boxes from the upper Amazon to the count in Manaus with their seals unbroken.
  - id: early-lilies
    title: Early Lilies
    text: Convince the whole of Beirut that our head of station is dead, his wife included.
  - id: deep-pantry
    title: Deep Pantry
    text: Disarm the atomic bomb that has been under a Montreal department store since Christmas.
  - id: sour-quince
    title: Sour Quince
    text: Bankrupt the richest arms dealer in Macao by the last night of the New Year festival.
  - id: idle-compass
    title: Idle Compass
    text: Divert a freighter full of rifles, two days out of Mombasa, to any port but the one on her papers.
  - id: even-money
    title: Even Money
    text: Exchange our prisoner for theirs in Berlin on Tuesday, and come home with both.
  - id: patient-heron
    title: Patient Heron
    text: Recruit the submarine navigator who is spending his last three days of leave in Kyoto.
  - id: yellow-orchard
    title: Yellow Orchard
    text: Destroy every sample of the wheat blight bred at a Saskatchewan research farm this winter.
  - id: spare-admiral
    title: Spare Admiral
    text: Delay the coup planned for dawn in an Indian Ocean sultanate by exactly forty-eight hours.
  - id: second-fiddle
    title: Second Fiddle
    text: Learn which member of a string quartet touring Argentina has been passing on our codes.
  - id: hollow-molar
    title: Hollow Molar
    text: Plant a microphone in the room in Addis Ababa where six oil ministers meet on Wednesday.
  - id: empty-berth
    title: Empty Berth
    text: Make the third sleeping car of Thursday’s Paris to Istanbul express disappear.
  - id: coral-lullaby
    title: Coral Lullaby
    text: Evacuate the last eleven people from a Pacific atoll before a bomb test that officially does not exist.
  - id: clean-collar
    title: Clean Collar
    text: Prove the innocence of the customs officer who is to hang in Singapore in five days.
  - id: vulgar-fraction
    title: Vulgar Fraction
    text: Introduce one error into the guidance tables of the rocket due to leave New Mexico on the first.
  - id: prodigal-aunt
    title: Prodigal Aunt
    text: Persuade our retired director to come home from Tangier and leave her memoirs unfinished.
  - id: thin-air
    title: Thin Air
    text: Reach the courier’s aeroplane that crashed above Kathmandu and account for everyone aboard.
  - id: copper-wren
    title: Copper Wren
    text: Free the union leader held at a mine in the Atacama so that she can address the May Day rally.
  - id: wet-ink
    title: Wet Ink
    text: Keep two delegations at the table in Geneva until Sunday, although war was declared this morning.
  - id: distant-cousin
    title: Distant Cousin
    text: Establish whether the man who walked into our Dakar consulate is the agent we buried six years ago.
  - id: gilt-ostrich
    title: Gilt Ostrich
    text: Win the deeds to a uranium claim from their owner before he checks out of his Las Vegas hotel.
  - id: small-mercy
    title: Small Mercy
    text: Bring a dying defector to her village in the Hindu Kush in time to show us where she buried it all.
  - id: rough-crossing
    title: Rough Crossing
    text: Sink the salvage ship fitting out in Sydney Harbour, with no loss of life.
  - id: pewter-moth
    title: Pewter Moth
    text: Photograph the face of the spymaster known as the Notary during his one night in Prague.
  - id: short-trousers
    title: Short Trousers
    text: Escort the heir to a mountain throne, aged eight, from her boarding school to her coronation.
  - id: bad-penny
    title: Bad Penny
    text: Get back the million we paid a colonel in Bogotá, without his ceasing to feel bribed.
  - id: loose-thread
    title: Loose Thread
    text: Call off the assassin we sent to Bangkok last week on the strength of a typing error.
  - id: high-table
    title: High Table
    text: Discredit the professor whose lecture in Uppsala tomorrow will reveal, correctly, what we did.
  - id: dry-season
    title: Dry Season
    text: Prevent the new dam on the Niger from being opened until the valley behind it has been searched.
  - id: plain-wrapper
    title: Plain Wrapper
    text: Return a kidnapped physicist to his bed in Trieste before anyone learns that we took the wrong man.
  - id: merry-sexton
    title: Merry Sexton
    text: Remove whatever we hid in a New Orleans tomb before the family opens it for Tuesday’s funeral.
  - id: blind-auction
    title: Blind Auction
    text: Acquire lot 114 at tomorrow’s sale in Hong Kong without the service appearing to want it.
  - id: wooden-nickel
    title: Wooden Nickel
    text: Sell the plans of a torpedo that cannot work to a naval attaché in Mexico City.
  - id: slack-water
    title: Slack Water
    text: Hold the lighthouse on an island south of New Zealand, lamp burning, from dusk on Friday until dawn.
  - id: bitter-clove
    title: Bitter Clove
    text: Reconcile the two smuggling families of Zanzibar, whose boats we shall need when the monsoon turns.
  - id: rare-vintage
    title: Rare Vintage
    text: Arrange for our most trusted agent in Helsinki to defect, and to be believed.
  - id: drowsy-leopard
    title: Drowsy Leopard
    text: Warn our sleeper in the palace at Marrakesh, whose name we have lost, to be gone by sunrise.
