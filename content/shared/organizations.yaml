# Invented services, desks, fronts and networks that an agent can work for. Model-written.
format: 1
licence: CC0-1.0
entries:
  - id: tidal-survey
    text: Office of Tidal Survey
  - id: annexe-f
    text: Annexe F, Whitehall
  - id: unclaimed-luggage
    text: Unclaimed Luggage Branch
  - id: bureau-des-ecarts
    text: Bureau des Écarts
  - id: maison-verdelet
    text: Maison Verdelet, Perfumers
  - id: referat-nordlicht
    text: Referat Nordlicht
  - id: leipzig-piano-tuners
    text: The Leipzig Piano Tuners
  - id: ufficio-ombre
    text: Ufficio Ombre
  - id: adriatic-salvage
    text: Tre Ancore Marine Salvage
  - id: lisbon-night-desk
    text: Lisbon Night Desk
  - id: gabinete-gris
    text: El Gabinete Gris
  - id: polder-inspectorate
    text: Fourth Polder Inspectorate
  - id: icebreaker-committee
    text: The Icebreaker Committee
  - id: karelian-timber
    text: Karelian Timber Audit
  - id: alpine-escrow
    text: Zwyssig & Daughters, Escrow
  - id: vienna-cloakroom
    text: The Vienna Cloakroom
  - id: vltava-puppets
    text: Vltava Touring Puppets
  - id: danube-pilots
    text: Lower Danube Pilots’ Circle
  - id: directorate-of-errata
    text: Directorate of Errata
  - id: permafrost-institute
    text: Permafrost Institute No. 12
  - id: vistula-freight
    text: Vistula Night Freight
  - id: piraeus-widows
    text: The Widows of Piraeus
  - id: galata-ferrymen
    text: The Galata Ferrymen
  - id: cedar-wire
    text: Cedar & Sidon Wire Service
  - id: ninth-floor-cairo
    text: Ninth Floor, Cairo
  - id: isfahan-menders
    text: The Isfahan Carpet Menders
  - id: tangier-poste-restante
    text: Poste Restante, Tangier
  - id: sahel-salt
    text: Sahel Salt Assurance
  - id: dakar-relay
    text: Relais Cap-Vert
  - id: cocoa-forecasts
    text: Accra Cocoa Forecast Unit
  - id: lagos-highlife
    text: Blue Lagoon Highlife Agency
  - id: rift-air-charter
    text: Rift Escarpment Air Charter
  - id: entoto-listeners
    text: The Entoto Listeners
  - id: clove-exchange
    text: Old Clove Exchange, Zanzibar
  - id: copperbelt-burial-club
    text: Copperbelt Burial Club
  - id: monsoon-desk
    text: Monsoon Desk, New Delhi
  - id: malabar-talkies
    text: Malabar Moonlight Talkies
  - id: karachi-overflow
    text: Karachi Overflow Registry
  - id: colombo-tasters
    text: The Colombo Tasting Room
  - id: straits-ice
    text: Straits Ice & Cold Storage
  - id: mekong-lantern-line
    text: The Mekong Lantern Line
  - id: kowloon-tailors
    text: Nine Needles of Kowloon
  - id: calendar-reform
    text: Bureau of Calendar Reform
  - id: kobe-pearl
    text: Kobe Pearl Grading Society
  - id: inchon-lighthouse
    text: Inchon Lamp Section
  - id: manila-pen-friends
    text: Manila Pen Friends’ League
  - id: java-sea-inspectors
    text: Java Sea Postal Inspectors
  - id: nullarbor-station
    text: Nullarbor Signals Outstation
  - id: roaring-forties
    text: Roaring Forties Weather Club
  - id: date-line-office
    text: The Date Line Office, Suva
  - id: potomac-seed
    text: Potomac Seed Catalog Co.
  - id: unscheduled-affairs
    text: Unscheduled Affairs Division
  - id: dining-car-grapevine
    text: The Dining Car Grapevine
  - id: baffin-desk
    text: Baffin Desk, Ottawa
  - id: archivo-muerto
    text: Archivo Muerto, Mexico City
  - id: havana-dominoes
    text: The Double Nine, Havana
  - id: carnival-committee
    text: Recife Carnival Subcommittee
  - id: ultimo-sur
    text: Telégrafo del Último Sur
  - id: altiplano-observatory
    text: Altiplano Comet Watch
  - id: officially-dead
    text: League of the Presumed Dead
