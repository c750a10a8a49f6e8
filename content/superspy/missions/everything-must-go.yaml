format: 1
kind: mission
game: superspy
title: Everything Must Go
blurb: The bank closes for ever at midnight. Dress for a party.
era: cold-war
author: spypress (model-written)
banner: split
icon: champagne-cork
briefing: >-
  Tangier, 1959. The private banks close for good at midnight, when Baron Quist will auction a ledger naming 200
  spies whom he paid. His cashier, Zohra, asks you to steal it first. No police: they would read it.
truth:
  - The Baron has drunk his fortune, and needs another to retire on.
  - The ledger in his strongroom is blank. The real one is in a vault behind the courtyard fountain.
  - >-
    So are the savings of 300 Tangier families, as diamonds in a magnum of champagne. He flies out with it after the
    sale.
opening:
  text: >-
    Noon, and Zohra is late. Here she comes now, down the steepest street in the Kasbah, on a runaway cart of
    champagne. After her pounds an enormous doorman. In her path are a wedding band, an egg stall and you.
  question: The cart, the cashier or the doorman?
cast:
  - name: Baron Quist
    role: The banker
    villain: true
    face: man, old, pale skin, wavy hair, white hair, moustache, monocle, tuxedo, smiling
    wants: To be rich in Rio, and fondly remembered.
    knows: Every guest’s overdraft.
    play: Adore everybody. Never pay.
    weakness: >-
      He must answer any toast with a longer one. He puts down whatever he is holding, lifts a glass and shuts his
      eyes for a full minute.
  - name: Zohra Bennis
    role: The chief cashier
    public: true
    public_facts: {Record: Never a franc out.}
    face: woman, young, tan skin, headscarf, glasses, blouse, stern
    wants: Her neighbours’ savings back.
    knows: They went to a jeweller.
    play: Price each breakage.
  - name: Driss Tazi
    role: The plumber
    face: man, old, brown skin, cropped hair, grey hair, beard, no glasses, overalls, calm
    wants: His bill paid.
    knows: The vault’s two ways in. One key fits both.
    play: Criticise the pipes, even under fire.
  - name: Winnie Ogle
    role: A rival spy
    public: true
    public_facts: {Record: Owes you lunch.}
    face: woman, middle-aged, pale skin, curly hair, fair hair, sunglasses, gown, pearls, sly
    wants: The ledger too.
    knows: The Baron cannot resist a toast.
    play: Call it “our little burglary”.
  - name: Paco Lunar
    role: The doorman
    face: man, middle-aged, tan skin, peaked cap, clean-shaven, no glasses, uniform, scar, worried
    wants: A year’s back wages.
    knows: The Baron had one magnum recorked.
    play: Remove people’s glasses, then hit them.
scenes:
  - title: The runaway cart
    act: 1
    text: >-
      Paco caught Zohra in the strongroom, where she found the ledger blank. Once he is shaken off, she
      lists three things to get, in any order: the real vault’s place, its key, and an invitation to the party.
    leads:
      "The place: Driss’s shop": A bill for a steel door
      "The key: the beach club": The Baron swims daily
      "The invitation: the hotel": Winnie has one for two
  - title: "The place: Driss’s shop"
    act: 2
    text: >-
      Driss built the vault, so three of the Baron’s porters are nailing him into a crate for Cádiz. Let out
      (Fighting), he draws a plan on the lid.
    leads:
      Banque Quist: Behind the fountain
  - title: "The key: the beach club"
    act: 2
    text: >-
      The Baron presses drinks on the Spy, and toasts a passing dog. While he swims, Paco guards the hut with the key
      in it (Sneaking). If it goes, the Baron blames Winnie and uses a spare.
    leads:
      Banque Quist: The vault’s key
  - title: "The invitation: the hotel"
    act: 2
    text: >-
      Winnie came to bid, and lost the money at cards. The manager holds her shoes and invitation. Get them back
      (Conning), and she takes the Spy as her guest.
    leads:
      Banque Quist: The party starts at ten
  - title: Banque Quist
    act: 3
    text: >-
      It is barred until the party. Tick the countdown up to box 4. Each of the three things that the Spy lacks costs
      an extra roll here.
    read_aloud: >-
      Lanterns hang in the orange trees. Spies of six nations are dancing the cha-cha, and every chair has a price tag.
      It is eleven o’clock.
countdown:
  - Paco describes the Spy in every café.
  - Savers queue at the bank. It is “shut for lunch”.
  - A seaplane lands in the bay.
  - The party roars. The bidders take their seats.
  - Fireworks. The Baron slips off to the vault.
  - Midnight. He sells the ledger and flies.
dilemmas:
  - motivations: [The Good Fight, A Way Out]
    text: The diamonds would buy the Spy a new life. Zohra asks for every one, for her neighbours.
  - motivations: [The Homeland, Love]
    text: Winnie begs for one page. It would save her sweetheart, who spies on the Spy’s own country.
  - motivations: [Burned, Vengeance]
    text: The Baron can prove who once sold the Spy out. His price is a clear road to the seaplane.
  - motivations: [Loyalty, Curiosity]
    text: Zohra warns that a friend of the Spy’s is in the ledger, and asks {her} to burn it unread.
site:
  title: Banque Quist
  when: When Driss draws it, or the Spy arrives.
  grid: |
    .*..AAAAAAAKKKKUU..RRRRR
    ....AAAAAAAKKKKUU..RRRRR
    .OOOOCCCCCCCCVVVH..RRRRR
    .OOOOCCCCCCCCVVVH..RRRRR
    SSSSSCCCCCCCCVVVH....RRR
    SSSSSBBBBBBEEEEEE.*..RRR
    SSSSSBBBBBBEEEEEE.......
    ..*...............*.....
  rooms:
    A: {name: Salon, has: [seats, piano], text: Six bidders glare at each other.}
    U: {has: [stairs]}
    K: {name: Kitchen, has: [stove, sink], text: The brass tap stops the fountain., secret: Tap}
    O: {name: Office, has: [desk, sofa], windows: none, text: One ticket to Rio is in the desk., secret: Spare key}
    C:
      name: Courtyard
      open: true
      has: [fountain east, 2 plants, round table]
      text: Once dry, the fountain swings out from a steel door.
    V:
      name: Vault
      hidden: true
      has: [shelf, crates]
      text: The ledger lies under a 1928 magnum that rattles.
    S: {name: Strongroom, has: [safe west], windows: none, text: Two guards watch the blank ledger.}
    B: {name: Counting room, has: [counter, desk], text: It is the cloakroom tonight.}
    E: {name: Entrance, text: Paco checks invitations.}
    H: {}
    R:
      name: Roof terrace
      open: true
      above: U
      has: [bar, hatch, plant]
      text: It adjoins other roofs. A locked shaft drops to the vault.
  doors: [outside-E double south, outside-K north, E-C arch, E-B, B-C arch, B-S locked, O-S locked, O-C, A-C double,
          K-C, U-K, U-H arch, H-E arch, C-V secret]
obstacles:
  - title: The cook
    roll: Conning
    text: Nobody touches her tap while she has sixty lobsters to rinse.
  - title: The way down
    roll: Sneaking
    text: The fountain is among the dancers. The rain shaft is under the fireworks.
  - title: The porters
    roll: Fighting
    text: Three of them close in on the dance floor. The guests take it for a new step.
showdown: >-
  The Baron arrives at the vault with Paco, a pistol and a glass. “Keep the ledger, my dear. I shall sell the blank
  one. Just pass me that bottle.” **Conning:** show Paco that there is only one ticket to Rio. **Fighting:** the vault
  is stacked with champagne, and corks fly straight. **Sneaking:** swap the magnum while his eyes are shut.
endings:
  - title: Paid in full
    when: The Spy gets the ledger and the diamonds.
    text: If Zohra has them, she pays out 300 families by breakfast. The Baron opens his bottle in Rio, or in jail.
  - title: A civil arrangement
    when: The Spy takes his offer.
    text: Two hundred spies sleep soundly. Zohra books a passage to Rio, and sends the Spy the bill.
  - title: Sold
    when: The last box is ticked.
    text: Winnie wins the ledger with a bad cheque. The Spy has until the morning ferry to get it off her.
assets:
  - title: A waiter’s white jacket
    text: It comes with a tray, a corkscrew and a look of great weariness.
    use: Vanish in any room where people are drinking.
  - title: The wedding band
    text: Six musicians with drums and long trumpets, whom you have hired for the whole day.
    use: Block a street, or drown out any noise that you make.
  - title: The Bank of Upper Andorra
    text: There is no such bank, but its cheque book is beautiful.
    use: Buy anything, until somebody telephones.
props:
  - type: cutting
    public: true
    newspaper: The Strait Tattler
    date: 17 October 1959
    headline: Last orders at the Banque Quist
    subhead: Farewell to the free money market
    text: >-
      Tangier’s private banks put up their shutters tonight, and none more gaily than Baron Quist’s, in his old house
      in the Kasbah. Savers are assured that their money is “entirely liquid”. The Baron will spend the day at
      his beach club. Guests are begged not to propose his health: at the Regatta he answered eleven toasts, eyes shut,
      and never noticed that the marquee was on fire.
  - type: memo
    when: From Zohra’s handbag, after the cart.
    organization: Tazi & Sons, Plumbers
    from: Driss Tazi, Rue des Tanneurs
    to: Banque Quist, Accounts
    date: 1 October 1959
    subject: Our bill, for the ninth time
    text: >-
      To drying out one old cistern, 40,000 francs. To one steel door, 90,000. To one grating on the roof, same lock,
      12,000. To one brass tap in the kitchen, 3,000. To telling nobody, 50,000. If I am not paid by the 17th, I shall
      remove the last item.
    signed: D. Tazi
    stamp: Unpaid
  - type: invitation
    when: When the hotel manager gives it up.
    host: Baron Quist
    title: A Closing-Down Ball
    name: Miss Winifred Ogle and guest
    place: The Banque Quist, the Kasbah
    date: 17 October 1959, at ten
    text: Fireworks from the roof at 11.45. One book will be sold at midnight. Pistols may be left with the coats.
  - type: letter
    when: In the Baron’s beach hut, or his desk.
    from: Maison Azancot, Jewellers
    to: Baron Quist
    date: 15 October 1959
    text: >-
      Your 300 stones are now in the 1928 magnum, as you asked, and we have replaced the cork and foil. No customs
      officer could tell it from any other, provided that he does not shake it. We advise against drinking it.
    signed: M. Azancot
