# A zine's fixed words in Dutch. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: “”‘’
  alphabet: abcdefghijklmnopqrstuvwxyz
  contents: Inhoud
  index: Register
  read-aloud: Voorlezen
  footnotes: Noten
  cover-of: Omslag van {title}
  notes: Notities
  back-cover: Achterkant
  picture: Afbeelding
  no-picture: Afbeelding ontbreekt
  unofficial: Een onofficiële spelhulp
  reference: (pagina {page})
  address: ({address})
  presses: Waar het een Spion raakt
  colophon:
    title: Colofon
    by: door {author}
    games: Spelnamen en speltermen zijn van hun auteurs. Dit vervangt de regels niet, en waar die zwijgen, zijn de beslissingen van ons.
    set: Opgemaakt met spypress.
    made: Opgemaakt met spypress. De missies, items, tabellen en regeloverzichten die bij spypress horen, zijn geschreven door een AI-taalmodel.
  cards:
    title: '{name}, om uit te knippen'
    front: Knip langs de streepjes
    back: Achterkanten
  mini:
    print: '{paper}, 100%, enkelzijdig. Vouw op de stippels.'
    cut: Snij in langs de doorgetrokken lijn.
    ruler: '{length} mm'
  pamphlet:
    secret: Pas tijdens het spel uitdelen
    print: Print op 100%, sla om over de {flip}. Vouw dit luik eerst in.
  epub:
    summary: De tekst past zich aan het scherm aan, met koppen, een inhoudsopgave en gelinkte noten.
    described: Elke afbeelding heeft een beschrijving.
    undescribed: Sommige afbeeldingen hebben alleen een naam als beschrijving.
  mission:
    ask: Vraag dit aan de tafel
    players-copy: Exemplaar voor de spelers
    for-game: Een missie voor {game}
    assets: Wat je geregeld kunt hebben
    dilemmas-aside: Breng er vroeg één in en laat het open tot de laatste akte.
    questions-aside: Stel er een als het gesprek stokt.
    harder: Lastiger
    use: Gebruik
    order: Bevel {number}
    order-for: Voor {name}
    abeyance: Afgeschreven
    orders-aside: Geef elke agent er een, van boven naar beneden, en vul een teamgenoot in als doelwit. “Afgeschreven” is voor de leider, als je wilt.
  lists:
    agents:
      one: Agent
      many: Agenten
    aliases:
      one: Alias
      many: Aliassen
    assets:
      one: Troef
      many: Troeven
    assignments:
      one: Opdracht
      many: Opdrachten
    complications:
      one: Complicatie
      many: Complicaties
    contacts:
      one: Contact
      many: Contacten
    dilemmas:
      one: Dilemma
      many: Dilemma’s
    locations:
      one: Locatie
      many: Locaties
    names:
      one: Namen
      many: Namen
    openings:
      one: Opening
      many: Openingen
    orders:
      one: Bevel
      many: Bevelen
    organizations:
      one: Organisatie
      many: Organisaties
    prompts:
      one: Wending
      many: Wendingen
    questions:
      one: Vraag
      many: Vragen
    quirks:
      one: Trekje
      many: Trekjes
    risks:
      one: Risico
      many: Risico’s
    scenes:
      one: Scène
      many: Scènes
    schemes:
      one: Complot
      many: Complotten
    titles:
      one: Titel
      many: Titels
    villains:
      one: Schurk
      many: Schurken
shared:
  credit: Onofficiële spelhulp voor {game}.
  list:
    and: '{rest} en {last}'
    or: '{rest} of {last}'
  ours: † markeert eigen beslissingen en aanvullingen van deze spelhulp.
  house-rules: '**Huisregels:** {rules}.'
  icons:
    credit: Iconen door {authors}, {source}, {licence}
    unsigned: Iconen van {source}, {licence}
  flips:
    long-edge: lange zijde
    short-edge: korte zijde
  plan:
    metres: m
    north: Noord
    door: Deur
    locked: Deur op slot
    secret-door: Geheime deur
    tunnel: Tunnel
    hidden: Verborgen kamer
    of: Plattegrond van {title}.
    way: '{way} naar {room}'
    above: boven {room}
    outside: buiten
    unnamed: kamer {letter}
  fields:
    portrait-of: Portret van {name}
    map-of: Kaart van {name}
  slots:
    villain: de schurk
  mission:
    by: Door {author}.
    act: Akte {act}
    picture: De afbeelding bij de missie
    briefing: De briefing
    assignment: De opdracht
    truth: De waarheid
    opening: De opening
    opening-aside: Lees voor.
    cast: De cast
    cast-aside: De spelers kennen alleen wie als “bekend” is gemarkeerd.
    villain: Schurk
    known: Bekend
    leads: De sporen
    leads-aside: Elke aanwijzing leidt naar een andere scène.
    scenes: De scènes
    scenes-aside: Gebruik ze waar nodig.
    countdown: Het aftellen
    countdown-aside: Vink bij elk tijdverlies het volgende vakje af.
    dilemmas: Waar het pijn doet
    anyone: Iedereen
    places: De locaties
    questions: De vragen
    site: Het terrein
    obstacles: De obstakels
    showdown: De confrontatie
    endings: De eindes
    orders: De bevelen
    props: De hand-outs
    props-aside: Wanneer je welke uitdeelt.
    card: kaart
    cipher-answer: De oplossing van de code
    at-the-start: Aan het begin.
    when-you-like: Wanneer het uitkomt.
    notes: Verder
    running: Spelleiden
    sparks: Ideeën
    keys:
      wants: Wil
      knows: Weet
      play: Speel
      weakness: Zwakte
      reveals: Onthult
      lead: Het spoor
      read-aloud: Voorlezen
      secret: Geheim
      earns: Loont
      truth: Waarheid
superspy:
  credit: Onofficiële spelhulp voor {game}, waarvan we de auteur niet kennen.
  slots:
    spy: de Spion
  mission:
    briefing: Wat de Spion hier doet
    leads-aside: De Spion vindt ze, ongeacht de worp.
    scenes-aside: De plannen van de Spion gaan voor. Gebruik deze scènes als het spel stokt.
    countdown-aside: Vink een vakje af na elke scène, maar in akte {acts} na elke worp zonder successen.
    countdown-to-showdown: Vink een vakje af na elke scène of mislukte worp in akte {acts}, maar de laatste twee nooit vóór de confrontatie.
    showdown-rule: Mislukt hier een worp, vink dan een vakje af; de Spion mag iets anders proberen. Is het laatste afgevinkt, dan is het te laat.
    anyone: Elke Spion
    obstacles-aside: Eén worp per stuk.
mirrors:
  credit: Onofficiële spelhulp voor {game}, een spel van John Wick.
  slots:
    leader: de teamleider
    subject: het doelwit
  orders:
    foot: Toon dit aan niemand. Plan het in, of plan eromheen.
    reader: Voor
    subject: Doelwit
    earns: Verdien {trust_award} {trust_award|Vertrouwensdobbelsteen|Vertrouwensdobbelstenen} als
    done: Het is volbracht als
    in-the-open: De daad mag geheim blijven. De dobbelstenen worden openlijk overhandigd.
props:
  hidden: zwartgelakt
  picture: Een afbeelding van {name}
  unknown: een naamloze persoon
  no-picture: Geen foto
  fields:
    to: Aan
    from: Van
    date: Datum
    subject: Betreft
    number: Nr.
    alias: Alias
  pass:
    name: pas
    title: Dienstpas
    bearer: Houder
    role: Bevoegd voor
  telegram:
    name: telegram
    title: Telegram
    count: '{words} {words|woord|woorden} · betaald'
    message: Bericht
    postmark: Ontvangen
    terms: Het kantoor staat niet in voor vertraging of fouten. Onduidelijke woorden worden kosteloos herhaald.
  memo:
    name: memo
    title: Memorandum
    terms: Niet kopiëren of buiten het gebouw brengen
  cutting:
    name: knipsel
    edition: Late editie
    price: Dagblad
  file:
    name: dossier
    title: Observatiedossier
    subject: Betrokkene
    text: Waarnemingen
    terms: Na lezing terug naar het archief
  ticket:
    name: ticket
    holder: Op naam van
    seat: Plaats
  invitation:
    name: uitnodiging
    host: Het Comité
    asks: heeft de eer om
    asks-anyone: heeft de eer u
    occasion: uit te nodigen voor
  cipher:
    name: codebericht
    title: Bericht
    key: Sleutel {number}
    how: Schrijf elk teken onder zijn getal. Een schuine streep sluit een woord af.
  letter:
    name: brief
  photograph:
    name: foto
    uncaptioned: Een foto
  site:
    name: plattegrond
  key:
    name: sleutel
    title: Sleutel {number}
    how: Het eerste cijfer is de rij, het tweede de kolom.
    corner: Rij
    terms: Na gebruik verbranden
    note: De sleutel. Geef die los van het bericht.
