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
  - The Baron has drunk his fortune, and needs another.
  - The ledger in his strongroom is a blank decoy. The real one stays in a vault behind the courtyard fountain until
    the sale.
  - The vault also holds 300 families’ savings, as diamonds in a magnum of champagne. He will fly to Rio with it.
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
      He answers any toast with a longer one, eyes shut. Paco keeps watch meanwhile. Once Paco is dealt with, a
      toast spares the Spy a Complication on {their} roll against the Baron.
  - name: Zohra Bennis
    role: The chief cashier
    public: true
    public_facts: {Record: Never a franc out.}
    face: woman, young, tan skin, headscarf, glasses, blouse, stern
    wants: Her neighbours’ savings back.
    knows: The money went to a jeweller.
    play: Price each breakage.
  - name: Driss Tazi
    role: The plumber
    face: man, old, brown skin, cropped hair, grey hair, beard, no glasses, overalls, calm
    wants: His bill paid.
    knows: The key fits both the door and the shaft.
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
      Stop the cart or Paco (Fighting), or whisk Zohra away (Sneaking). She gets clear even on a failure. Paco caught
      her finding that the ledger on show is blank. The Spy needs the real vault’s place, its key, and an invitation.
    leads:
      "The place: Driss’s shop": A bill for a steel door
      "The key: the beach club": The Baron swims daily
      "The invitation: the hotel": Winnie has one for two
  - title: "The place: Driss’s shop"
    act: 2
    text: >-
      Driss built the vault, so three of the Baron’s porters are nailing him into a crate for Cádiz. Free him
      (Fighting), and he draws a plan on the lid. Otherwise he can only shout “The fountain!”
    leads:
      Banque Quist: Behind the fountain
  - title: "The key: the beach club"
    act: 2
    text: >-
      The Baron presses drinks on the Spy, and toasts a passing dog. While he swims, Paco guards the hut (Sneaking). In
      it are the key and a jeweller’s letter about the magnum. If the Baron is kidnapped, his porters have him back by
      ten.
    leads:
      Banque Quist: The vault’s key
  - title: "The invitation: the hotel"
    act: 2
    text: >-
      Winnie lost her bidding money at cards, and the manager holds her shoes and invitation. Get them back (Conning),
      and the Spy is her guest. Then she is overheard on the telephone, selling the Spy to the Baron for a stake.
    leads:
      Banque Quist: The party starts at ten
  - title: Banque Quist
    act: 3
    text: >-
      It is barred until the party. With no invitation, the Spy must cross the roofs (Sneaking). With no key,
      {she|robs|rob} the office (Sneaking). With no plan, {she|pumps|pump} a waiter (Conning). A failure still
      gets it, at a cost.
    read_aloud: >-
      Lanterns hang in the orange trees. Spies of six nations are dancing the cha-cha, and every chair has a price tag.
countdown:
  - Paco describes the Spy in every café.
  - Savers queue at the bank. It is “shut”.
  - A seaplane lands in the bay.
  - The Baron sends his trunks aboard.
  - The last rocket bursts. One minute is left.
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
  when: On arrival, or from Driss with the vault and tap inked in.
  grid: |
    .*.....AAAAAAAAKKKKKUUUU....
    ..OOOOOAAAAAAAAKKKKKUUUU..*.
    ..OOOOOCCCCCCCCCCVVVVVHH....
    .SSSSSSCCCCCCCCCCVVVVVHH....
    .SSSSSSCCCCCCCCCCVVVVVHH.*..
    .SSSSSSBBBBBBBEEEEEEEEEE....
    *......BBBBBBBEEEEEEEEEE....
  rooms:
    A: {name: Salon, has: [seats, piano], text: Six bidders glare at each other.}
    U: {name: Roof stairs, has: [stairs], text: The flat roof adjoins its neighbours.}
    K: {name: Kitchen, has: [stove, sink], text: A brass tap stops the fountain., secret: Tap}
    O: {name: Office, has: [desk], windows: none, text: The desk holds two spare keys and one ticket to Rio.}
    C:
      name: Courtyard
      open: true
      has: [fountain east, 2 plants]
      text: Once dry, the fountain swings out from a steel door.
    V:
      name: Vault
      hidden: true
      has: [crates]
      text: The ledger lies under a magnum that rattles.
      secret: Shaft from roof
    S: {name: Strongroom, has: [safe west], windows: none, text: Two guards watch the decoy.}
    B: {name: Counting room, has: [counter], text: The guests’ pistols are here with their coats.}
    E: {name: Entrance, text: Paco checks invitations.}
    H: {}
  doors: [outside-E double south, E-C arch, E-B, B-C arch, B-S locked, O-S locked, O-C, A-C double,
          K-C, U-K, U-H arch, H-E arch, C-V secret]
obstacles:
  - title: The porters
    roll: Fighting
    text: Warned by Winnie or Paco, three close in on the dance floor. The guests copy the steps.
  - title: The cook
    roll: Conning
    text: She needs her tap for sixty lobsters. Get it turned off just as the guests go up to the fireworks.
  - title: Or the shaft
    roll: Sneaking
    text: It drops from the roof to the vault. Its grating is right beside the man who lights the rockets.
showdown: >-
  The Baron catches the Spy at the vault, with Paco and a pistol. “Keep the ledger, my dear. I shall sell the blank.
  Just pass me that bottle.” First turn Paco, who has been promised Rio too (Conning), or fell him (Fighting). Then
  swap the magnum (Sneaking), or disarm the Baron with a cork (Fighting). If the Spy wins, Winnie grabs the ledger,
  but will trade it for one page.
endings:
  - title: Paid in full
    when: The Spy beats the Baron.
    text: If Zohra gets the diamonds, she pays 300 families by breakfast. The Baron toasts his jailer.
  - title: A civil arrangement
    when: The Spy gets only the ledger.
    text: Two hundred spies sleep soundly. Zohra books a passage to Rio, and sends the Spy the bill.
  - title: Sold
    when: The last box is ticked.
    text: The savings fly to Rio. Winnie buys the real ledger with a bad cheque. Her ferry leaves at eight.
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
    when: From Zohra.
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
    when: At the hotel.
    host: Baron Quist
    title: A Closing-Down Ball
    name: Miss Winifred Ogle and guest
    place: The Banque Quist, the Kasbah
    date: 17 October 1959, at ten
    text: Fireworks from the roof at 11.45. One book will be sold at midnight. Pistols may be left with the coats.
  - type: letter
    when: In the hut, or the office.
    from: Maison Azancot, Jewellers
    to: Baron Quist
    date: 15 October 1959
    text: >-
      Your 300 stones are now in the 1928 magnum, as you asked, and we have replaced the cork and foil. No customs
      officer could tell it from any other, provided that he does not shake it. We advise against drinking it.
    signed: M. Azancot
