# A zine's fixed words in Italian. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: «»“”
  alphabet: abcdefghijklmnopqrstuvwxyz
  contents: Sommario
  index: Indice
  read-aloud: Leggi ad alta voce
  footnotes: Note
  cover-of: Copertina di {title}
  notes: Appunti
  back-cover: Retrocopertina
  picture: Immagine
  no-picture: Immagine mancante
  unofficial: Un supporto di gioco non ufficiale
  reference: (pagina {page})
  address: ({address})
  presses: Dove fa male a una Spia
  colophon:
    title: Colophon
    by: di {author}
    games: Nomi e termini dei giochi appartengono ai rispettivi autori. Queste pagine non sostituiscono il regolamento e, dove esso tace, le decisioni sono nostre.
    set: Impaginato con spypress.
    made: Impaginato con spypress. Le missioni, le voci, le tabelle e i riassunti delle regole inclusi in spypress sono scritti da un modello linguistico di IA.
  cards:
    title: '{name}, da ritagliare'
    front: Taglia lungo il tratteggio
    back: Dorsi delle carte
  mini:
    print: '{paper} al 100%, solo fronte. Piega sui puntini.'
    cut: Incidi lungo la linea continua.
    ruler: '{length} mm'
  pamphlet:
    secret: Da consegnare durante il gioco, non prima
    print: Stampa al 100% e gira sul {flip}. Ripiega prima quest’anta.
  epub:
    summary: Il testo si adatta allo schermo, con titoli, sommario e note collegate.
    described: Ogni immagine ha una descrizione.
    undescribed: Alcune immagini hanno solo un nome come descrizione.
  mission:
    ask: Da chiedere al tavolo
    players-copy: Copia per il gruppo
    for-game: Una missione per {game}
    assets: Possibili preparativi
    dilemmas-aside: Sollevane uno presto e lascialo aperto fino all’ultimo atto.
    questions-aside: Fanne una se il discorso langue.
    harder: Più difficile
    use: Uso
    order: Ordine {number}
    order-for: Per {name}
    abeyance: Abbandono
    orders-aside: Danne uno a ogni agente, partendo dal primo, e indica come bersaglio un altro membro della squadra. L’Abbandono è per chi comanda, se vuoi.
  lists:
    agents:
      one: Agente
      many: Agenti
    aliases:
      one: Alias
      many: Alias
    assets:
      one: Risorsa
      many: Risorse
    assignments:
      one: Incarico
      many: Incarichi
    complications:
      one: Complicazione
      many: Complicazioni
    contacts:
      one: Contatto
      many: Contatti
    dilemmas:
      one: Dilemma
      many: Dilemmi
    locations:
      one: Luogo
      many: Luoghi
    names:
      one: Nomi
      many: Nomi
    openings:
      one: Apertura
      many: Aperture
    orders:
      one: Ordine
      many: Ordini
    organizations:
      one: Organizzazione
      many: Organizzazioni
    prompts:
      one: Svolta
      many: Svolte
    questions:
      one: Domanda
      many: Domande
    quirks:
      one: Vezzo
      many: Vezzi
    risks:
      one: Rischio
      many: Rischi
    scenes:
      one: Scena
      many: Scene
    schemes:
      one: Complotto
      many: Complotti
    titles:
      one: Titolo
      many: Titoli
    villains:
      one: Cattivo
      many: Cattivi
shared:
  credit: Supporto di gioco non ufficiale per {game}.
  list:
    and: '{rest} e {last}'
    or: '{rest} o {last}'
  ours: † indica decisioni e aggiunte proprie di questo supporto.
  house-rules: '**Regole della casa:** {rules}.'
  icons:
    credit: Icone di {authors}, {source}, {licence}
    unsigned: Icone da {source}, {licence}
  flips:
    long-edge: lato lungo
    short-edge: lato corto
  plan:
    metres: m
    north: Nord
    door: Porta
    locked: Porta chiusa a chiave
    secret-door: Porta segreta
    tunnel: Tunnel
    hidden: Stanza nascosta
    of: 'Pianta: {title}.'
    way: '{way} verso {room}'
    above: sopra {room}
    outside: l’esterno
    unnamed: stanza {letter}
  fields:
    portrait-of: Ritratto di {name}
    map-of: 'Mappa: {name}'
  slots:
    villain: il cattivo
  mission:
    by: Di {author}.
    act: Atto {act}
    picture: L’immagine della missione
    briefing: Il briefing
    assignment: L’incarico
    truth: La verità
    opening: L’apertura
    opening-aside: Leggi ad alta voce.
    cast: Il cast
    cast-aside: Il gruppo conosce solo chi è indicato come «noto».
    villain: Cattivo
    known: Noto
    leads: Le piste
    leads-aside: Ogni indizio porta a un’altra scena.
    scenes: Le scene
    scenes-aside: Usale quando servono.
    countdown: Il countdown
    countdown-aside: Barra la casella successiva ogni volta che si perde tempo.
    dilemmas: Dove fa male
    anyone: Chiunque
    places: I luoghi
    questions: Le domande
    site: Il sito
    obstacles: Gli ostacoli
    showdown: Lo scontro finale
    endings: I finali
    orders: Gli ordini
    props: Gli handout
    props-aside: Quando consegnare ciascuno.
    card: carta
    cipher-answer: La soluzione del cifrario
    at-the-start: All’inizio.
    when-you-like: Quando preferisci.
    notes: Inoltre
    running: Come condurla
    sparks: Spunti
    keys:
      wants: Vuole
      knows: Sa
      play: Recita
      weakness: Debolezza
      reveals: Rivela
      lead: La pista
      read-aloud: Da leggere
      secret: Segreto
      earns: Frutta
      truth: La verità
superspy:
  credit: Supporto di gioco non ufficiale per {game}, di cui non conosciamo l’autore.
  slots:
    spy: la Spia
  mission:
    briefing: Perché la Spia è qui
    leads-aside: La Spia le trova comunque vada il tiro.
    scenes-aside: Prima vengono i piani della Spia. Usa queste scene se il gioco ristagna.
    countdown-aside: Barra una casella dopo ogni scena, ma nell’atto {acts} dopo ogni tiro senza successi.
    countdown-to-showdown: Barra una casella dopo ogni scena o tiro fallito nell’atto {acts}, ma mai le ultime due prima dello scontro finale.
    showdown-rule: Se qui un tiro fallisce, barra una casella e la Spia può tentare un’altra via. Barrata l’ultima, è troppo tardi.
    anyone: Ogni Spia
    obstacles-aside: Un tiro ciascuno.
mirrors:
  credit: Supporto di gioco non ufficiale per {game}, un gioco di John Wick.
  slots:
    leader: chi guida la squadra
    subject: il bersaglio
  orders:
    foot: Non mostrarlo a nessuno. Mettilo nel piano, o aggiralo.
    reader: Per
    subject: Bersaglio
    earns: Ottieni {trust_award} {trust_award|dado|dadi} Fiducia quando
    done: È eseguito quando
    in-the-open: L’azione può restare segreta. I dadi si consegnano davanti a tutti.
props:
  hidden: oscurato
  picture: Un’immagine di {name}
  unknown: una persona senza nome
  no-picture: Nessuna foto
  fields:
    to: A
    from: Da
    date: Data
    subject: Oggetto
    number: N.
    alias: Alias
  pass:
    name: lasciapassare
    title: Lasciapassare
    bearer: Titolare
    role: Abilitazione
  telegram:
    name: telegramma
    title: Telegramma
    count: '{words} {words|parola|parole} · pagato'
    message: Messaggio
    postmark: Ricevuto
    terms: L’ufficio non risponde di ritardi né di errori. Le parole dubbie sono ripetute senza spese.
  memo:
    name: promemoria
    title: Promemoria
    terms: Vietato copiare o portare fuori dall’edificio
  cutting:
    name: ritaglio
    edition: Ultima edizione
    price: Quotidiano
  file:
    name: dossier
    title: Dossier di sorveglianza
    subject: Soggetto
    text: Osservazioni
    terms: Restituire all’Archivio dopo la lettura
  ticket:
    name: biglietto
    holder: Intestato a
    seat: Posto
  invitation:
    name: invito
    host: Il Comitato
    asks: ha il piacere di invitare
    asks-anyone: ha il piacere di invitare la S.V.
    occasion: al seguente evento
  cipher:
    name: cifrario
    title: Dispaccio
    key: Chiave {number}
    how: Scrivere ogni segno sotto il suo numero. Una barra chiude la parola.
  letter:
    name: lettera
  photograph:
    name: fotografia
    uncaptioned: Una fotografia
  site:
    name: pianta
  key:
    name: chiave
    title: Chiave {number}
    how: La prima cifra è la riga, la seconda la colonna.
    corner: Riga
    terms: Bruciare dopo l’uso
    note: La chiave. Consegnala separata dal suo dispaccio.
