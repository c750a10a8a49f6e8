# A zine's fixed words in French. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: «»“”
  alphabet: abcdefghijklmnopqrstuvwxyz
  contents: Sommaire
  index: Index
  read-aloud: À lire tout haut
  footnotes: Notes
  cover-of: 'Couverture : {title}'
  notes: Notes
  back-cover: Quatrième de couverture
  picture: Image
  no-picture: Image manquante
  unofficial: Une aide de jeu non officielle
  reference: (page {page})
  address: ({address})
  presses: Ce qui blesse un Espion
  colophon:
    title: Crédits
    by: par {author}
    games: Les noms et les termes des jeux appartiennent à leurs auteurs. Ceci ne remplace pas les règles ; là où elles se taisent, les arbitrages sont les nôtres.
    set: Composé avec spypress.
    made: Composé avec spypress. Les missions, entrées, tables et résumés de règles fournis avec spypress ont été écrits par un modèle de langage (IA).
  cards:
    title: '{name}, à découper'
    front: Découper suivant les tirets
    back: Dos des cartes
  mini:
    print: '{paper}, 100 %, recto seul. Plier aux pointillés.'
    cut: Fendre le long du trait plein.
    ruler: '{length} mm'
  pamphlet:
    secret: À remettre en cours de partie, pas avant
    print: Imprimer à 100 %, recto verso {flip}. Rabattre ce volet d’abord.
  epub:
    summary: Le texte s’adapte à l’écran, avec des titres, une table des matières et des notes reliées par des liens.
    described: Chaque image a une description.
    undescribed: Certaines images n’ont qu’un nom pour description.
  mission:
    ask: À demander à la table
    players-copy: Copie des joueurs
    for-game: Une mission pour {game}
    assets: Vos préparatifs possibles
    dilemmas-aside: Posez-en un tôt et laissez-le ouvert jusqu’au dernier acte.
    questions-aside: Posez-en une si la discussion s’enlise.
    harder: Plus dur
    use: Usage
    order: Ordre {number}
    order-for: Pour {name}
    abeyance: Abandon
    orders-aside: Donnez-en un à chaque agent, en partant du premier, et inscrivez-y un membre de l’équipe comme cible. L’Abandon va au chef, si vous le souhaitez.
  lists:
    agents:
      one: Agent
      many: Agents
    aliases:
      one: Alias
      many: Alias
    assets:
      one: Atout
      many: Atouts
    assignments:
      one: Objectif
      many: Objectifs
    complications:
      one: Complication
      many: Complications
    contacts:
      one: Contact
      many: Contacts
    dilemmas:
      one: Dilemme
      many: Dilemmes
    locations:
      one: Lieu
      many: Lieux
    names:
      one: Noms
      many: Noms
    openings:
      one: Ouverture
      many: Ouvertures
    orders:
      one: Ordre
      many: Ordres
    organizations:
      one: Organisation
      many: Organisations
    prompts:
      one: Péripétie
      many: Péripéties
    questions:
      one: Question
      many: Questions
    quirks:
      one: Tic
      many: Tics
    risks:
      one: Risque
      many: Risques
    scenes:
      one: Scène
      many: Scènes
    schemes:
      one: Complot
      many: Complots
    titles:
      one: Titre
      many: Titres
    villains:
      one: Méchant
      many: Méchants
shared:
  credit: Aide de jeu non officielle pour {game}.
  list:
    and: '{rest} et {last}'
    or: '{rest} ou {last}'
  ours: † signale les arbitrages et ajouts propres à cette aide.
  house-rules: '**Règles maison :** {rules}.'
  icons:
    credit: Icônes par {authors}, {source}, {licence}
    unsigned: 'Icônes : {source}, {licence}'
  flips:
    long-edge: bord long
    short-edge: bord court
  plan:
    metres: m
    north: Nord
    door: Porte
    locked: Porte verrouillée
    secret-door: Porte secrète
    tunnel: Tunnel
    hidden: Pièce cachée
    of: 'Plan : {title}.'
    way: '{way} vers {room}'
    above: au-dessus de {room}
    outside: l’extérieur
    unnamed: pièce {letter}
  fields:
    portrait-of: 'Portrait : {name}'
    map-of: 'Carte : {name}'
  slots:
    villain: le méchant
  mission:
    by: Par {author}.
    act: Acte {act}
    picture: L’image de la mission
    briefing: Le briefing
    assignment: L’objectif
    truth: La vérité
    opening: L’ouverture
    opening-aside: À lire tout haut.
    cast: Le casting
    cast-aside: La table ne connaît que les personnages marqués « connu ».
    villain: Méchant
    known: Connu
    leads: Les pistes
    leads-aside: Chaque indice mène à une autre scène.
    scenes: Les scènes
    scenes-aside: À utiliser selon les besoins.
    countdown: Le décompte
    countdown-aside: Cochez la case suivante à chaque perte de temps.
    dilemmas: Là où ça fait mal
    anyone: Quiconque
    places: Les lieux
    questions: Les questions
    site: Le site
    obstacles: Les obstacles
    showdown: Le face-à-face
    endings: Les fins
    orders: Les ordres
    props: Les documents
    props-aside: Quand remettre chacun d’eux.
    card: carte
    cipher-answer: La solution du code
    at-the-start: Au début.
    when-you-like: Quand vous voulez.
    notes: En outre
    running: Maîtriser
    sparks: Idées
    keys:
      wants: Veut
      knows: Sait
      play: Jeu
      weakness: Faiblesse
      reveals: Révèle
      lead: La piste
      read-aloud: À lire
      secret: Secret
      earns: Rapporte
      truth: La vérité
superspy:
  credit: Aide de jeu non officielle pour {game}, dont l’auteur nous est inconnu.
  slots:
    spy: l’Espion
  mission:
    briefing: Ce qui l’amène ici
    leads-aside: L’Espion les trouve quel que soit son jet.
    scenes-aside: Les plans de l’Espion d’abord. Utilisez ces scènes si la partie s’enlise.
    countdown-aside: Cochez une case après chaque scène, mais à l’acte {acts} après chaque jet sans aucun succès.
    countdown-to-showdown: Cochez une case après chaque scène ou jet raté de l’acte {acts}, mais jamais les deux dernières avant le face-à-face.
    showdown-rule: Si un jet échoue ici, cochez une case, et l’Espion peut tenter autre chose. La dernière cochée, il est trop tard.
    anyone: Tout Espion
    obstacles-aside: Un jet chacun.
mirrors:
  credit: Aide de jeu non officielle pour {game}, un jeu de John Wick.
  slots:
    leader: le chef d’équipe
    subject: la cible
  orders:
    foot: Ne le montrez à personne. Faites avec, ou contournez-le.
    reader: Pour
    subject: Cible
    earns: Gagnez {trust_award} {trust_award|dé|dés} de Confiance quand
    done: C’est accompli quand
    in-the-open: L’acte peut rester secret. Les dés sont remis au vu de tous.
props:
  hidden: caviardé
  picture: 'Image : {name}'
  unknown: une personne anonyme
  no-picture: Pas de photo
  fields:
    to: À
    from: De
    date: Date
    subject: Objet
    number: Nº
    alias: Alias
  pass:
    name: laissez-passer
    title: Laissez-passer
    bearer: Titulaire
    role: Habilitation
  telegram:
    name: télégramme
    title: Télégramme
    count: '{words} {words|mot|mots} · payé'
    message: Message
    postmark: Reçu
    terms: Le bureau ne répond ni des retards ni des erreurs. Les mots douteux sont répétés sans frais.
  memo:
    name: note
    title: Note de service
    terms: Ne pas copier ni sortir du bâtiment
  cutting:
    name: coupure
    edition: Dernière édition
    price: Quotidien
  file:
    name: dossier
    title: Dossier de filature
    subject: Sujet
    text: Observations
    terms: À rendre aux Archives après lecture
  ticket:
    name: billet
    holder: Délivré à
    seat: Place
  invitation:
    name: invitation
    host: Le Comité
    asks: a l’honneur d’inviter
    asks-anyone: a l’honneur de vous inviter
    occasion: à l’occasion suivante
  cipher:
    name: message codé
    title: Message
    key: Clé {number}
    how: Écrivez chaque signe sous son nombre. Une barre oblique termine un mot.
  letter:
    name: lettre
  photograph:
    name: photographie
    uncaptioned: Une photographie
  site:
    name: plan
  key:
    name: clé
    title: Clé {number}
    how: Le premier chiffre donne la ligne, le second la colonne.
    corner: Ligne
    terms: Brûler après usage
    note: La clé. À remettre séparément de son message.
