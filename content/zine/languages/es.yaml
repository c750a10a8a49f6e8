# A zine's fixed words in Spanish. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: «»“”
  alphabet: abcdefghijklmnñopqrstuvwxyz
  contents: Sumario
  index: Índice
  read-aloud: Leer en voz alta
  footnotes: Notas
  cover-of: Portada de {title}
  notes: Notas
  back-cover: Contraportada
  picture: Imagen
  no-picture: Falta la imagen
  unofficial: Una ayuda de juego no oficial
  reference: (página {page})
  address: ({address})
  presses: Dónde le duele al Espía
  colophon:
    title: Créditos
    by: por {author}
    games: Los nombres y términos de los juegos pertenecen a sus autores. Esto no sustituye a las reglas y, donde ellas callan, el criterio es nuestro.
    set: Maquetado con spypress.
    made: Maquetado con spypress. Las misiones, entradas, tablas y resúmenes de reglas que incluye spypress los ha escrito un modelo de lenguaje de IA.
  cards:
    title: '{name}, para recortar'
    front: Corta por la línea discontinua
    back: Reversos
  mini:
    print: '{paper} al 100 %, una cara. Dobla por los puntos.'
    cut: Haz un corte por la línea continua.
    ruler: '{length} mm'
  pamphlet:
    secret: Para entregar durante la partida, no antes
    print: Imprime al 100 %, voltea por {flip}. Dobla primero este panel.
  epub:
    summary: El texto se adapta a la pantalla y tiene encabezados, sumario y notas enlazadas.
    described: Todas las imágenes tienen descripción.
    undescribed: Algunas imágenes solo tienen un nombre como descripción.
  mission:
    ask: Pregunta a la mesa
    players-copy: Copia para el grupo
    for-game: Una misión para {game}
    assets: Posibles preparativos
    dilemmas-aside: Plantea uno pronto y déjalo abierto hasta el último acto.
    questions-aside: Haz una si la charla se estanca.
    harder: Más difícil
    use: Uso
    order: Orden {number}
    order-for: Para {name}
    abeyance: Abandono
    orders-aside: Reparte una a cada agente, empezando por la primera, y anota a alguien del equipo como objetivo. El Abandono es para quien lidera, si quieres.
  lists:
    agents:
      one: Agente
      many: Agentes
    aliases:
      one: Alias
      many: Alias
    assets:
      one: Recurso
      many: Recursos
    assignments:
      one: Encargo
      many: Encargos
    complications:
      one: Complicación
      many: Complicaciones
    contacts:
      one: Contacto
      many: Contactos
    dilemmas:
      one: Dilema
      many: Dilemas
    locations:
      one: Lugar
      many: Lugares
    names:
      one: Nombres
      many: Nombres
    openings:
      one: Arranque
      many: Arranques
    orders:
      one: Orden
      many: Órdenes
    organizations:
      one: Organización
      many: Organizaciones
    prompts:
      one: Giro
      many: Giros
    questions:
      one: Pregunta
      many: Preguntas
    quirks:
      one: Tic
      many: Tics
    risks:
      one: Riesgo
      many: Riesgos
    scenes:
      one: Escena
      many: Escenas
    schemes:
      one: Complot
      many: Complots
    titles:
      one: Título
      many: Títulos
    villains:
      one: Villano
      many: Villanos
shared:
  credit: Ayuda de juego no oficial para {game}.
  list:
    and: '{rest} y {last}'
    or: '{rest} o {last}'
  ours: † señala los criterios y añadidos propios de esta ayuda.
  house-rules: '**Reglas caseras:** {rules}.'
  icons:
    credit: Iconos de {authors}, {source}, {licence}
    unsigned: Iconos de {source}, {licence}
  flips:
    long-edge: borde largo
    short-edge: borde corto
  plan:
    metres: m
    north: Norte
    door: Puerta
    locked: Puerta con llave
    secret-door: Puerta secreta
    tunnel: Túnel
    hidden: Sala oculta
    of: 'Plano: {title}.'
    way: '{way} hacia {room}'
    above: sobre {room}
    outside: el exterior
    unnamed: sala {letter}
  fields:
    portrait-of: Retrato de {name}
    map-of: 'Mapa: {name}'
  slots:
    villain: el villano
  mission:
    by: Por {author}.
    act: Acto {act}
    picture: La imagen de la misión
    briefing: El informe
    assignment: El encargo
    truth: La verdad
    opening: El arranque
    opening-aside: Lee en voz alta.
    cast: El reparto
    cast-aside: El grupo solo conoce a quienes llevan la marca «conocido».
    villain: Villano
    known: Conocido
    leads: Las pistas
    leads-aside: Cada pista lleva a otra escena.
    scenes: Las escenas
    scenes-aside: Úsalas según hagan falta.
    countdown: La cuenta atrás
    countdown-aside: Marca la siguiente casilla cada vez que se pierda tiempo.
    dilemmas: Donde duele
    anyone: Cualquiera
    places: Los lugares
    questions: Las preguntas
    site: El recinto
    obstacles: Los obstáculos
    showdown: El duelo final
    endings: Los finales
    orders: Las órdenes
    props: Las ayudas
    props-aside: Cuándo entregar cada una.
    card: tarjeta
    cipher-answer: La solución del cifrado
    at-the-start: Al principio.
    when-you-like: Cuando te convenga.
    notes: Además
    running: Cómo dirigirla
    sparks: Ideas
    keys:
      wants: Quiere
      knows: Sabe
      play: Actitud
      weakness: Debilidad
      reveals: Revela
      lead: La pista
      read-aloud: En voz alta
      secret: Secreto
      earns: Otorga
      truth: La verdad
superspy:
  credit: Ayuda de juego no oficial para {game}, cuya autoría desconocemos.
  slots:
    spy: el Espía
  mission:
    briefing: Por qué está aquí
    leads-aside: El Espía las encuentra saque lo que saque.
    scenes-aside: Los planes del Espía van primero. Usa estas escenas si el juego se estanca.
    countdown-aside: Marca una casilla tras cada escena, pero en el acto {acts} tras cada tirada sin éxitos.
    countdown-to-showdown: Marca una casilla tras cada escena o tirada fallida del acto {acts}, pero nunca las dos últimas antes del duelo final.
    showdown-rule: Si aquí falla una tirada, marca una casilla y el Espía podrá probar de otro modo. Al marcar la última, ya es tarde.
    anyone: Cualquier Espía
    obstacles-aside: Una tirada cada uno.
mirrors:
  credit: Ayuda de juego no oficial para {game}, un juego de John Wick.
  slots:
    leader: quien lidera el equipo
    subject: el objetivo
  orders:
    foot: No se la muestres a nadie. Planea cumplirla o esquivarla.
    reader: Para
    subject: Objetivo
    earns: Ganas {trust_award} {trust_award|dado|dados} de Confianza cuando
    done: Se cumple cuando
    in-the-open: La acción puede ser secreta. Los dados se entregan a la vista.
props:
  hidden: tachado
  picture: Una imagen de {name}
  unknown: una persona sin identificar
  no-picture: Sin fotografía
  fields:
    to: Para
    from: De
    date: Fecha
    subject: Asunto
    number: N.º
    alias: Alias
  pass:
    name: pase
    title: Pase de servicio
    bearer: Titular
    role: Autorización
  telegram:
    name: telegrama
    title: Telegrama
    count: '{words} {words|palabra|palabras} · pagado'
    message: Mensaje
    postmark: Recibido
    terms: La oficina no responde de retrasos ni errores. Las palabras dudosas se repiten sin cargo.
  memo:
    name: memorando
    title: Memorando
    terms: Prohibido copiarlo o sacarlo del edificio
  cutting:
    name: recorte
    edition: Última edición
    price: Diario
  file:
    name: expediente
    title: Expediente de vigilancia
    subject: Sujeto
    text: Observaciones
    terms: Devolver al Archivo tras su lectura
  ticket:
    name: billete
    holder: A nombre de
    seat: Asiento
  invitation:
    name: invitación
    host: El Comité
    asks: tiene el honor de invitar a
    asks-anyone: tiene el honor de invitarle
    occasion: al siguiente evento
  cipher:
    name: cifrado
    title: Mensaje
    key: Clave {number}
    how: Escriba cada signo bajo su número. Una barra cierra la palabra.
  letter:
    name: carta
  photograph:
    name: fotografía
    uncaptioned: Una fotografía
  site:
    name: plano
  key:
    name: clave
    title: Clave {number}
    how: La primera cifra es la fila y la segunda, la columna.
    corner: Fila
    terms: Quemar tras su uso
    note: La clave. Entrégala aparte de su mensaje.
