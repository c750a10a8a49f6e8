# A zine's fixed words in German. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: „“‚‘
  alphabet: abcdefghijklmnopqrstuvwxyz
  contents: Inhalt
  index: Register
  read-aloud: Zum Vorlesen
  footnotes: Anmerkungen
  cover-of: Titelseite von {title}
  notes: Notizen
  back-cover: Rückseite
  picture: Bild
  no-picture: Bild fehlt
  unofficial: Eine inoffizielle Spielhilfe
  reference: (Seite {page})
  address: ({address})
  presses: Wo es Spionen wehtut
  colophon:
    title: Impressum
    by: von {author}
    games: Spielnamen und Spielbegriffe gehören ihren Urhebern. Dies ersetzt nicht die Regeln; wo sie schweigen, stammen die Auslegungen von uns.
    set: Gesetzt mit spypress.
    made: Gesetzt mit spypress. Die mit spypress gelieferten Missionen, Einträge, Tabellen und Regelübersichten hat ein KI-Sprachmodell geschrieben.
  cards:
    title: '{name}, zum Ausschneiden'
    front: An der Strichlinie schneiden
    back: Kartenrückseiten
  mini:
    print: '{paper}, 100 %, einseitig. An den Punkten falten.'
    cut: An der durchgezogenen Linie einschneiden.
    ruler: '{length} mm'
  pamphlet:
    secret: Erst im Lauf des Spiels aushändigen
    print: 'Druck: 100 %, über {flip} wenden. Diesen Teil zuerst einfalten.'
  epub:
    summary: Der Text passt sich der Anzeige an und hat Überschriften, ein Inhaltsverzeichnis und verlinkte Anmerkungen.
    described: Jedes Bild hat eine Beschreibung.
    undescribed: Manche Bilder haben als Beschreibung nur einen Namen.
  mission:
    ask: Frag die Gruppe
    players-copy: Plan für die Gruppe
    for-game: Eine Mission für {game}
    assets: Mögliche Vorkehrungen
    dilemmas-aside: Bring eines früh ins Spiel und lass es bis zum letzten Akt offen.
    questions-aside: Stell eine, wenn das Gespräch stockt.
    harder: Härter
    use: Nutzen
    order: Befehl {number}
    order-for: Für {name}
    abeyance: Abgeschrieben
    orders-aside: Gib jedem Teammitglied einen, von oben nach unten, und trag ein anderes als Zielperson ein. „Abgeschrieben“ geht an die Teamleitung, wenn du willst.
  lists:
    agents:
      one: Agent
      many: Agenten
    aliases:
      one: Deckname
      many: Decknamen
    assets:
      one: Ressource
      many: Ressourcen
    assignments:
      one: Auftrag
      many: Aufträge
    complications:
      one: Komplikation
      many: Komplikationen
    contacts:
      one: Kontakt
      many: Kontakte
    dilemmas:
      one: Dilemma
      many: Dilemmata
    locations:
      one: Schauplatz
      many: Schauplätze
    names:
      one: Namen
      many: Namen
    openings:
      one: Einstieg
      many: Einstiege
    orders:
      one: Befehl
      many: Befehle
    organizations:
      one: Organisation
      many: Organisationen
    prompts:
      one: Wendung
      many: Wendungen
    questions:
      one: Frage
      many: Fragen
    quirks:
      one: Marotte
      many: Marotten
    risks:
      one: Risiko
      many: Risiken
    scenes:
      one: Szene
      many: Szenen
    schemes:
      one: Komplott
      many: Komplotte
    titles:
      one: Titel
      many: Titel
    villains:
      one: Schurke
      many: Schurken
shared:
  credit: Inoffizielle Spielhilfe für {game}.
  list:
    and: '{rest} und {last}'
    or: '{rest} oder {last}'
  ours: † markiert eigene Auslegungen und Ergänzungen dieser Spielhilfe.
  house-rules: '**Hausregeln:** {rules}.'
  icons:
    credit: Symbole von {authors}, {source}, {licence}
    unsigned: Symbole von {source}, {licence}
  flips:
    long-edge: lange Kante
    short-edge: kurze Kante
  plan:
    metres: m
    north: Norden
    door: Tür
    locked: Verschlossene Tür
    secret-door: Geheimtür
    tunnel: Tunnel
    hidden: Geheimraum
    of: 'Grundriss: {title}.'
    way: '{way} Richtung {room}'
    above: über {room}
    outside: Außenbereich
    unnamed: Raum {letter}
  fields:
    portrait-of: Porträt von {name}
    map-of: 'Karte: {name}'
  slots:
    villain: der Schurke
  mission:
    by: Von {author}.
    act: Akt {act}
    picture: Das Bild zur Mission
    briefing: Das Briefing
    assignment: Der Auftrag
    truth: Die Wahrheit
    opening: Der Einstieg
    opening-aside: Vorlesen.
    cast: Die Figuren
    cast-aside: Die Gruppe kennt nur, wer als „bekannt“ markiert ist.
    villain: Schurke
    known: Bekannt
    leads: Die Spuren
    leads-aside: Jeder Hinweis führt zu einer anderen Szene.
    scenes: Die Szenen
    scenes-aside: Nutze sie nach Bedarf.
    countdown: Der Countdown
    countdown-aside: Kreuze bei jedem Zeitverlust das nächste Kästchen an.
    dilemmas: Wo es wehtut
    anyone: Alle
    places: Die Orte
    questions: Die Fragen
    site: Der Einsatzort
    obstacles: Die Hindernisse
    showdown: Der Showdown
    endings: Die Enden
    orders: Die Befehle
    props: Die Handouts
    props-aside: Wann du welches aushändigst.
    card: Karte
    cipher-answer: Die Lösung der Chiffre
    at-the-start: Zu Beginn.
    when-you-like: Wann es dir passt.
    notes: Außerdem
    running: Leiten
    sparks: Impulse
    keys:
      wants: Will
      knows: Weiß
      play: Auftreten
      weakness: Schwäche
      reveals: Enthüllt
      lead: Die Spur
      read-aloud: Vorlesen
      secret: Geheimnis
      earns: Bringt
      truth: Wahrheit
superspy:
  credit: Inoffizielle Spielhilfe für {game}. Wer das Spiel verfasst hat, ist uns nicht bekannt.
  slots:
    spy: der Spion
  mission:
    briefing: Der Anlass
    leads-aside: Der Spion findet sie, egal wie die Würfel fallen.
    scenes-aside: Die Pläne des Spions gehen vor. Nutze diese Szenen, wenn das Spiel stockt.
    countdown-aside: Ein Kreuz nach jeder Szene, in Akt {acts} aber nach jedem Wurf ohne Erfolge.
    countdown-to-showdown: Ein Kreuz nach jeder Szene oder jedem Fehlschlag in Akt {acts}, die letzten zwei aber nie vor dem Showdown.
    showdown-rule: Misslingt hier ein Wurf, setz ein Kreuz, und der Spion darf es anders versuchen. Mit dem letzten Kreuz ist es zu spät.
    anyone: Jeder Spion
    obstacles-aside: Je ein Wurf.
mirrors:
  credit: Inoffizielle Spielhilfe für {game}, ein Spiel von John Wick.
  slots:
    leader: die Teamleitung
    subject: die Zielperson
  orders:
    foot: Niemandem zeigen. Plane damit oder drum herum.
    reader: Für
    subject: Zielperson
    earns: Du erhältst {trust_award} {trust_award|Vertrauenswürfel|Vertrauenswürfel}, wenn
    done: Erfüllt, wenn
    in-the-open: Die Tat darf geheim bleiben. Die Würfel werden offen übergeben.
props:
  hidden: geschwärzt
  picture: Ein Bild von {name}
  unknown: Unbekannt
  no-picture: Kein Lichtbild
  fields:
    to: An
    from: Von
    date: Datum
    subject: Betreff
    number: Nr.
    alias: Alias
  pass:
    name: Ausweis
    title: Dienstausweis
    bearer: Inhaber
    role: Freigabe für
  telegram:
    name: Telegramm
    title: Telegramm
    count: '{words} {words|Wort|Wörter} · bezahlt'
    message: Nachricht
    postmark: Eingang
    terms: Das Amt haftet weder für Verzug noch für Fehler. Unklare Wörter werden gebührenfrei wiederholt.
  memo:
    name: Vermerk
    title: Aktenvermerk
    terms: Nicht kopieren, nicht außer Haus bringen
  cutting:
    name: Zeitungsausschnitt
    edition: Spätausgabe
    price: Tageszeitung
  file:
    name: Akte
    title: Überwachungsakte
    subject: Zielperson
    text: Beobachtungen
    terms: Nach Einsicht zurück an die Registratur
  ticket:
    name: Ticket
    holder: Ausgestellt auf
    seat: Platz
  invitation:
    name: Einladung
    host: Das Komitee
    asks: erbittet die Anwesenheit von
    asks-anyone: erbittet Ihre Anwesenheit
    occasion: zu folgendem Anlass
  cipher:
    name: Chiffre
    title: Funkspruch
    key: Schlüssel {number}
    how: Jedes Zeichen unter seine Zahl schreiben. Ein Schrägstrich beendet ein Wort.
  letter:
    name: Brief
  photograph:
    name: Foto
    uncaptioned: Ein Foto
  site:
    name: Grundriss
  key:
    name: Schlüssel
    title: Schlüssel {number}
    how: Die erste Ziffer ist die Zeile, die zweite die Spalte.
    corner: Zeile
    terms: Nach Gebrauch verbrennen
    note: Der Schlüssel. Getrennt vom Funkspruch aushändigen.
