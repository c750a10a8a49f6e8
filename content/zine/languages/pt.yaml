# A zine's fixed words in Portuguese. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: “”‘’
  alphabet: abcdefghijklmnopqrstuvwxyz
  contents: Sumário
  index: Índice
  read-aloud: Ler em voz alta
  footnotes: Notas
  cover-of: Capa de {title}
  notes: Notas
  back-cover: Contracapa
  picture: Imagem
  no-picture: Falta a imagem
  unofficial: Material de apoio não oficial
  reference: (página {page})
  address: ({address})
  presses: Onde dói a um Espião
  colophon:
    title: Ficha técnica
    by: por {author}
    games: Os nomes e termos dos jogos pertencem aos seus autores. Este material não substitui as regras e, onde elas são omissas, as decisões são nossas.
    set: Composto com spypress.
    made: Composto com spypress. As missões, entradas, tabelas e resumos de regras incluídos no spypress foram escritos por um modelo de linguagem de IA.
  cards:
    title: '{name}, para recortar'
    front: Corte pelo tracejado
    back: Verso das cartas
  mini:
    print: '{paper} a 100%, só frente. Dobre no pontilhado.'
    cut: Faça um corte na linha contínua.
    ruler: '{length} mm'
  pamphlet:
    secret: Para entregar durante o jogo, não antes
    print: Imprima a 100% e vire pelo {flip}. Dobre esta aba primeiro.
  epub:
    summary: O texto é ajustável, com títulos, sumário e notas com links.
    described: Todas as imagens têm descrição.
    undescribed: Algumas imagens têm apenas um nome como descrição.
  mission:
    ask: Pergunte à mesa
    players-copy: Cópia para o grupo
    for-game: Uma missão para {game}
    assets: Possíveis preparativos
    dilemmas-aside: Apresente um cedo e deixe-o em aberto até o último ato.
    questions-aside: Faça uma se a conversa parar.
    harder: Mais difícil
    use: Uso
    order: Ordem {number}
    order-for: Para {name}
    abeyance: Abandono
    orders-aside: Dê uma a cada agente, começando pela primeira, e anote alguém do grupo como alvo. O Abandono é para quem lidera, se quiser.
  lists:
    agents:
      one: Agente
      many: Agentes
    aliases:
      one: Nome falso
      many: Nomes falsos
    assets:
      one: Recurso
      many: Recursos
    assignments:
      one: Tarefa
      many: Tarefas
    complications:
      one: Complicação
      many: Complicações
    contacts:
      one: Contacto
      many: Contactos
    dilemmas:
      one: Dilema
      many: Dilemas
    locations:
      one: Local
      many: Locais
    names:
      one: Nomes
      many: Nomes
    openings:
      one: Abertura
      many: Aberturas
    orders:
      one: Ordem
      many: Ordens
    organizations:
      one: Organização
      many: Organizações
    prompts:
      one: Reviravolta
      many: Reviravoltas
    questions:
      one: Pergunta
      many: Perguntas
    quirks:
      one: Tique
      many: Tiques
    risks:
      one: Risco
      many: Riscos
    scenes:
      one: Cena
      many: Cenas
    schemes:
      one: Trama
      many: Tramas
    titles:
      one: Título
      many: Títulos
    villains:
      one: Vilão
      many: Vilões
shared:
  credit: Material de apoio não oficial para {game}.
  list:
    and: '{rest} e {last}'
    or: '{rest} ou {last}'
  ours: † marca as decisões e adições próprias deste material.
  house-rules: '**Regras da casa:** {rules}.'
  icons:
    credit: Ícones de {authors}, {source}, {licence}
    unsigned: Ícones de {source}, {licence}
  flips:
    long-edge: lado maior
    short-edge: lado menor
  plan:
    metres: m
    north: Norte
    door: Porta
    locked: Porta trancada
    secret-door: Porta secreta
    tunnel: Túnel
    hidden: Sala oculta
    of: 'Planta: {title}.'
    way: '{way} para {room}'
    above: sobre {room}
    outside: o exterior
    unnamed: sala {letter}
  fields:
    portrait-of: Retrato de {name}
    map-of: 'Mapa: {name}'
  slots:
    villain: o vilão
  mission:
    by: Por {author}.
    act: Ato {act}
    picture: A imagem da missão
    briefing: O briefing
    assignment: A tarefa
    truth: A verdade
    opening: A abertura
    opening-aside: Leia em voz alta.
    cast: O elenco
    cast-aside: O grupo só conhece quem tem a marca “conhecido”.
    villain: Vilão
    known: Conhecido
    leads: As pistas
    leads-aside: Cada pista leva a outra cena.
    scenes: As cenas
    scenes-aside: Use-as quando for preciso.
    countdown: A contagem
    countdown-aside: Marque a caixa seguinte sempre que se perder tempo.
    dilemmas: Onde dói
    anyone: Qualquer um
    places: Os locais
    questions: As perguntas
    site: O recinto
    obstacles: Os obstáculos
    showdown: O confronto
    endings: Os finais
    orders: As ordens
    props: Os adereços
    props-aside: Quando entregar cada um.
    card: cartão
    cipher-answer: A solução da cifra
    at-the-start: No início.
    when-you-like: Quando quiser.
    notes: E ainda
    running: Como narrar
    sparks: Ideias
    keys:
      wants: Quer
      knows: Sabe
      play: Atuação
      weakness: Fraqueza
      reveals: Revela
      lead: A pista
      read-aloud: Em voz alta
      secret: Segredo
      earns: Rende
      truth: A verdade
superspy:
  credit: Material de apoio não oficial para {game}, cuja autoria desconhecemos.
  slots:
    spy: o Espião
  mission:
    briefing: O que faz aqui
    leads-aside: O Espião encontra-as, digam o que disserem os dados.
    scenes-aside: Os planos do Espião vêm primeiro. Use estas cenas se o jogo parar.
    countdown-aside: Marque uma caixa após cada cena, mas no ato {acts} após cada teste sem sucessos.
    countdown-to-showdown: Marque uma caixa após cada cena ou falha num teste do ato {acts}, mas nunca as duas últimas antes do confronto.
    showdown-rule: Se um teste falhar aqui, marque uma caixa, e o Espião pode tentar de outro modo. Marcada a última, é tarde demais.
    anyone: Qualquer Espião
    obstacles-aside: Um teste para cada.
mirrors:
  credit: Material de apoio não oficial para {game}, um jogo de John Wick.
  slots:
    leader: quem lidera o grupo
    subject: o alvo
  orders:
    foot: Não mostre a ninguém. Inclua-a no plano, ou contorne-a.
    reader: Para
    subject: Alvo
    earns: Ganhe {trust_award} {trust_award|dado|dados} de Confiança quando
    done: Está cumprida quando
    in-the-open: A ação pode ser secreta. Os dados são entregues à vista de todos.
props:
  hidden: censurado
  picture: Uma imagem de {name}
  unknown: uma pessoa não identificada
  no-picture: Sem fotografia
  fields:
    to: Para
    from: De
    date: Data
    subject: Assunto
    number: N.º
    alias: Vulgo
  pass:
    name: passe
    title: Passe de serviço
    bearer: Titular
    role: Autorização
  telegram:
    name: telegrama
    title: Telegrama
    count: '{words} {words|palavra|palavras} · pago'
    message: Mensagem
    postmark: Recebido
    terms: A estação não responde por atrasos nem erros. As palavras duvidosas são repetidas sem custo.
  memo:
    name: memorando
    title: Memorando
    terms: Proibido copiar ou retirar do edifício
  cutting:
    name: recorte
    edition: Última edição
    price: Diário
  file:
    name: ficha
    title: Ficha de vigilância
    subject: Alvo
    text: Observações
    terms: Devolver ao Arquivo após a leitura
  ticket:
    name: bilhete
    holder: Em nome de
    seat: Lugar
  invitation:
    name: convite
    host: A Comissão
    asks: tem a honra de convidar
    asks-anyone: solicita a sua presença
    occasion: para
  cipher:
    name: cifra
    title: Mensagem
    key: Chave {number}
    how: Escreva cada sinal sob o seu número. Uma barra termina a palavra.
  letter:
    name: carta
  photograph:
    name: fotografia
    uncaptioned: Uma fotografia
  site:
    name: planta
  key:
    name: chave
    title: Chave {number}
    how: O primeiro dígito é a linha e o segundo, a coluna.
    corner: Linha
    terms: Queimar após o uso
    note: A chave. Entregue-a separada da mensagem.
