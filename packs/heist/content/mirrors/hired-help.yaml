# People whom a crew can bring in for one job. Model-written.
format: 1
licence: CC0-1.0
entries:
  - name: Bea Mulvaney
    face: woman, middle-aged, pale skin, flat cap, overalls, sunglasses
    trade: Driver
    text: Drove an ambulance for eleven years and has never once waited at a light.
    good_for: Any road out of town, in a vehicle that nobody likes to stop.
    catch: If someone is hurt, on either side, she takes them to hospital first.
  - name: Little Anatole
    face: man, young, pale skin, bald, moustache, roll-neck, sly, glasses
    trade: Contortionist
    text: He fits in a cello case, and can stay there for six hours.
    good_for: Being delivered, signed for and locked in with the goods.
    catch: The case opens only from the outside.
  - name: Mrs Adeyemi
    face: woman, middle-aged, dark skin, headwrap, overalls, sunglasses
    trade: Cleaner
    text: She holds the keys to nine floors. No one who works on them knows her name.
    good_for: One door left on the latch, and the contents of any wastepaper basket.
    catch: She means to keep this job. Nothing may point to her.
  - name: Gaspard Roux
    face: man, old, pale skin, beret, goatee, glasses, tunic
    trade: Forger
    text: Give him a photograph and three nights.
    good_for: A copy that will pass until an expert takes it down from the wall.
    catch: He signs his work, very small, and will not tell you where.
  - name: The Varga twins
    face: woman, young, tan skin, tuxedo, sunglasses, beret
    trade: Alibis
    text: One of them can look like any of you from across a ballroom.
    good_for: Forty witnesses who saw you somewhere else.
    catch: The other one comes on the job, to see that they are paid.
  - name: Noriko Hale
    face: woman, middle-aged, tan skin, suit, stern, monocle, curly hair
    trade: Insurance assessor
    text: She has inspected the vault twice, and wrote the report that its owner ignored.
    good_for: The one weak point. You say what it is.
    catch: Tomorrow she will be put in charge of finding you, and she is proud of her record.
  - name: Dutch Okonkwo
    face: man, middle-aged, dark skin, bald, beard, overalls, eyepatch, smiling
    trade: Demolition
    text: He can take out a wall and leave the teacups on the shelf behind it.
    good_for: A door where there was none.
    catch: The charge runs on a timer. Once it is set, the plan cannot slip by a minute.
  - name: Father Ilario
    face: man, old, tan skin, clean-shaven, tunic, black clothes, smiling, sunglasses, beret
    trade: Go-between
    text: He has never been ordained, but he has never been searched either.
    good_for: Carrying one small thing through any cordon.
    catch: A tenth of the take goes to an orphanage. It is a real one.
  - name: Pilar Quiroga
    face: woman, young, brown skin, braids, uniform, no hat, sunglasses
    trade: Dog handler
    text: She trained every guard dog in the district, and each still answers to her whistle.
    good_for: A quiet walk across the grounds.
    catch: One of the dogs is badly treated. It leaves with you.
  - name: Sunil Marsh
    face: man, old, brown skin, parted hair, moustache, overalls, worried, no glasses
    trade: Electrician
    text: He works nights at the substation and is four months from his pension.
    good_for: Ninety seconds of darkness, in any six streets.
    catch: There is a hospital in those streets. You must get its generator going first.
  - name: Countess Orsolya
    face: woman, old, pale skin, beehive, fur coat, monocle, pearls
    trade: Distraction
    text: She has fainted in the best houses of three continents.
    good_for: Every eye in the room, for as long as it takes to find a doctor.
    catch: She was once engaged to your mark, and has a speech prepared.
  - name: Wendell Pike
    face: man, old, pale skin, wavy hair, beard, lab coat, monocle
    trade: Safe maker
    text: The firm let him go without a word of thanks. He kept the drawings.
    good_for: Talking you through the lock, one wheel at a time.
    catch: He insists on being in the room, and he cannot run.
