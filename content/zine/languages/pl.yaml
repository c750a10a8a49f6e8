# A zine's fixed words in Polish. Model-translated, and not checked by a native speaker.
format: 1
zine:
  quotes: „”«»
  alphabet: aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż
  contents: Spis treści
  index: Indeks
  read-aloud: Odczytaj na głos
  footnotes: Przypisy
  cover-of: 'Okładka: {title}'
  notes: Notatki
  back-cover: Tył okładki
  picture: Ilustracja
  no-picture: Brak ilustracji
  unofficial: Nieoficjalna pomoc do gry
  reference: (strona {page})
  address: ({address})
  presses: Co boli Szpiega
  colophon:
    title: Stopka
    by: 'tekst: {author}'
    games: Nazwy gier i ich terminy należą do ich autorów. Ta publikacja nie zastępuje zasad, a tam, gdzie one milczą, rozstrzygnięcia są nasze.
    set: Złożono w programie spypress.
    made: Złożono w programie spypress. Dołączone do niego misje, hasła, tabele i skróty zasad napisał model językowy AI.
  cards:
    title: '{name}, do wycięcia'
    front: Tnij po linii przerywanej
    back: Rewersy kart
  mini:
    print: '{paper}, 100%, jednostronnie. Zegnij po kropkach.'
    cut: Natnij wzdłuż linii ciągłej.
    ruler: '{length} mm'
  pamphlet:
    secret: Do rozdania dopiero podczas gry
    print: 'Druk 100%, obrót: {flip}. Najpierw zagnij to skrzydełko.'
  epub:
    summary: Tekst dopasowuje się do ekranu, ma nagłówki, spis treści i przypisy z odnośnikami.
    described: Każda ilustracja ma opis.
    undescribed: Niektóre ilustracje mają zamiast opisu tylko nazwę.
  mission:
    ask: Zapytaj graczy
    players-copy: Kopia dla graczy
    for-game: Misja do gry {game}
    assets: Możliwe przygotowania
    dilemmas-aside: Wprowadź jeden wcześnie i zostaw otwarty do ostatniego aktu.
    questions-aside: Zadaj jedno, gdy rozmowa utknie.
    harder: Trudniej
    use: Użycie
    order: Rozkaz {number}
    order-for: 'Otrzymuje: {name}'
    abeyance: Na straty
    orders-aside: Rozdaj agentom po jednym, od pierwszego w dół, i jako cel wpisz kogoś z zespołu. Rozkaz „Na straty” dostaje dowódca, jeśli chcesz.
  lists:
    agents:
      one: Agent
      many: Agenci
    aliases:
      one: Pseudonim
      many: Pseudonimy
    assets:
      one: Atut
      many: Atuty
    assignments:
      one: Zadanie
      many: Zadania
    complications:
      one: Komplikacja
      many: Komplikacje
    contacts:
      one: Kontakt
      many: Kontakty
    dilemmas:
      one: Dylemat
      many: Dylematy
    locations:
      one: Lokacja
      many: Lokacje
    names:
      one: Imiona
      many: Imiona
    openings:
      one: Otwarcie
      many: Otwarcia
    orders:
      one: Rozkaz
      many: Rozkazy
    organizations:
      one: Organizacja
      many: Organizacje
    prompts:
      one: Zwrot akcji
      many: Zwroty akcji
    questions:
      one: Pytanie
      many: Pytania
    quirks:
      one: Nawyk
      many: Nawyki
    risks:
      one: Ryzyko
      many: Ryzyka
    scenes:
      one: Scena
      many: Sceny
    schemes:
      one: Intryga
      many: Intrygi
    titles:
      one: Tytuł
      many: Tytuły
    villains:
      one: Złoczyńca
      many: Złoczyńcy
shared:
  credit: Nieoficjalna pomoc do gry {game}.
  list:
    and: '{rest} i {last}'
    or: '{rest} lub {last}'
  ours: † oznacza własne rozstrzygnięcia i dodatki tej pomocy.
  house-rules: '**Zasady domowe:** {rules}.'
  icons:
    credit: 'Ikony: {authors}, {source}, {licence}'
    unsigned: 'Ikony: {source}, {licence}'
  flips:
    long-edge: długa krawędź
    short-edge: krótka krawędź
  plan:
    metres: m
    north: Północ
    door: Drzwi
    locked: Drzwi na klucz
    secret-door: Tajne drzwi
    tunnel: Tunel
    hidden: Ukryty pokój
    of: 'Plan: {title}.'
    way: '{way} ({room})'
    above: poniżej jest {room}
    outside: na zewnątrz
    unnamed: pomieszczenie {letter}
  fields:
    portrait-of: 'Portret: {name}'
    map-of: 'Mapa: {name}'
  slots:
    villain: złoczyńca
  mission:
    by: 'Tekst: {author}.'
    act: Akt {act}
    picture: Ilustracja do misji
    briefing: Odprawa
    assignment: Zadanie
    truth: Prawda
    opening: Otwarcie
    opening-aside: Odczytaj na głos.
    cast: Obsada
    cast-aside: Gracze znają tylko postacie z dopiskiem „znana”.
    villain: Złoczyńca
    known: Znana
    leads: Tropy
    leads-aside: Każdy trop prowadzi do innej sceny.
    scenes: Sceny
    scenes-aside: Używaj ich wedle potrzeb.
    countdown: Odliczanie
    countdown-aside: Zaznacz kolejne pole przy każdej stracie czasu.
    dilemmas: Gdzie boli
    anyone: Każdy
    places: Miejsca
    questions: Pytania
    site: Obiekt
    obstacles: Przeszkody
    showdown: Konfrontacja
    endings: Zakończenia
    orders: Rozkazy
    props: Rekwizyty
    props-aside: Kiedy wręczyć każdy z nich.
    card: karta
    cipher-answer: Rozwiązanie szyfru
    at-the-start: Na początku.
    when-you-like: Kiedy zechcesz.
    notes: Ponadto
    running: Prowadzenie
    sparks: Pomysły
    keys:
      wants: Chce
      knows: Wie
      play: Odgrywaj
      weakness: Słabość
      reveals: Ujawnia
      lead: Trop
      read-aloud: Odczytaj
      secret: Sekret
      earns: Nagroda
      truth: Prawda
superspy:
  credit: Nieoficjalna pomoc do gry {game}, której autorstwa nie znamy.
  slots:
    spy: Szpieg
  mission:
    briefing: Co tu robi Szpieg
    leads-aside: Szpieg znajduje je bez względu na wynik rzutu.
    scenes-aside: Plany Szpiega mają pierwszeństwo. Użyj tych scen, gdy gra utknie.
    countdown-aside: Zaznacz pole po każdej scenie, ale w akcie {acts} po każdym rzucie bez sukcesów.
    countdown-to-showdown: Zaznacz pole po każdej scenie lub nieudanym rzucie w akcie {acts}, ale dwóch ostatnich nigdy przed konfrontacją.
    showdown-rule: Jeśli rzut się tu nie uda, zaznacz pole, a Szpieg może spróbować inaczej. Gdy zaznaczysz ostatnie, jest już za późno.
    anyone: Każdy Szpieg
    obstacles-aside: Po jednym rzucie.
mirrors:
  credit: Nieoficjalna pomoc do gry {game}, której autorem jest John Wick.
  slots:
    leader: dowódca zespołu
    subject: cel
  orders:
    foot: Nie pokazuj nikomu. Wpleć go w plan albo obejdź.
    reader: Otrzymuje
    subject: Cel
    earns: Zdobywasz Kości Zaufania ({trust_award}), gdy
    done: Wykonany, gdy
    in-the-open: Czyn może pozostać tajny. Kości wręcza się jawnie.
props:
  hidden: zaczernione
  picture: 'Na zdjęciu: {name}'
  unknown: nieznana osoba
  no-picture: Brak zdjęcia
  fields:
    to: Do
    from: Od
    date: Data
    subject: Dotyczy
    number: Nr
    alias: Pseudonim
  pass:
    name: przepustka
    title: Przepustka
    bearer: Okaziciel
    role: Uprawnienia
  telegram:
    name: telegram
    title: Telegram
    count: 'Słów: {words} · opłacono'
    message: Treść
    postmark: Odebrano
    terms: Urząd nie odpowiada za opóźnienia ani błędy. Wątpliwe wyrazy powtarza się bezpłatnie.
  memo:
    name: notatka
    title: Notatka służbowa
    terms: Nie kopiować i nie wynosić z budynku
  cutting:
    name: wycinek
    edition: Wydanie wieczorne
    price: Dziennik
  file:
    name: teczka
    title: Akta obserwacji
    subject: Figurant
    text: Spostrzeżenia
    terms: Po przeczytaniu zwrócić do archiwum
  ticket:
    name: bilet
    holder: Na nazwisko
    seat: Miejsce
  invitation:
    name: zaproszenie
    host: Komitet
    asks: ma nadzieję, że
    asks-anyone: ma nadzieję, że Szanowny Gość
    occasion: uświetni wydarzenie
  cipher:
    name: szyfr
    title: Depesza
    key: Klucz {number}
    how: Wpisz każdy znak pod jego liczbą. Ukośnik kończy słowo.
  letter:
    name: list
  photograph:
    name: zdjęcie
    uncaptioned: Zdjęcie
  site:
    name: plan
  key:
    name: klucz
    title: Klucz {number}
    how: Pierwsza cyfra to wiersz, a druga to kolumna.
    corner: Wiersz
    terms: Po użyciu spalić
    note: Klucz. Wręcz go oddzielnie od depeszy.
