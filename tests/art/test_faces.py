import re
from itertools import combinations

import pytest
import yaml

from spypress.art.drawing import Palette
from spypress.art.face_choice import complete_face, distinct_faces, look_alike, spec_for_name
from spypress.art.face_spec import TRAITS, FaceSpec, parse_face
from spypress.art.faces import face_svg
from spypress.base.problems import Place, Refusal
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import digest
from spypress.loading.loader import Loader
from spypress.model.people import agent_face

PALETTE = Palette(
    ink="#000",
    accent="#f00",
    tint="#eee",
    rule="#bbb",
    grey="#666",
    brown_skin="#dcb",
    dark_skin="#b96",
)
TRADITIONS = yaml.safe_load((BUNDLED / "content/shared/names.yaml").read_bytes())["entries"]


def face_of(name, text=""):
    return complete_face(name, spec_for_name(name, TRADITIONS, parse_face(text)))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Old Woman with a Trench\u00a0Coat.", "woman, old, trench-coat"),
        ("gray-haired; dark_skinned;", "grey-hair, dark-skin"),
        ("dark glasses", "sunglasses"),
        ("dark, glasses", "dark-skin, glasses"),
        ("man in a dark suit", "man, black-clothes, suit"),
        ("dark curly hair", "black-hair, curly-hair"),
        ("long blonde hair", "long-hair, fair-hair"),
        ("white beard", "white-hair, beard"),
        ("man, man 03", "man, 3"),
        (" 3.0 ", "3"),
    ],
)
def test_a_face_is_read_as_people_type_it(typed, clean):
    assert parse_face(typed) == parse_face(clean) != FaceSpec()


def test_words_numbers_and_none():
    assert parse_face("woman, bob, 7") == FaceSpec({"sex": "woman", "hair": "bob"}, 7)
    assert parse_face(" None ") is None
    assert parse_face("") == FaceSpec()


@pytest.mark.parametrize(
    ("text", "message", "hint"),
    [
        ("old, glases", '"glases" is not a word', 'did you mean "glasses"?'),
        ("trench cote", '"trench" is not a word', 'did you mean "trench coat"?'),
        ("red hair", '"red" is not a word', "fair hair"),
        ("young, old", 'both "young" and "old"', "keep one"),
        ("brown suit", 'cannot have "brown suit"', '"brown skin, suit"'),
        ("man, none", '"none" is not a word', "stands alone"),
        ("2.5", "not a face's number", "whole number"),
        ("1000000", "not a face's number", "999999"),
        ("man " * 101, "at most 400 letters", "a few words"),
    ],
)
def test_a_wrong_face_is_refused_with_its_place(text, message, hint):
    with pytest.raises(Refusal, match=re.escape(message)) as refused:
        parse_face(text, Place("agents.yaml", 4))
    assert hint in refused.value.hint and refused.value.place.line == 4


def test_faces_stay_as_they_were_released():
    assert str(face_of("Kofi Baafi")) == (
        "man, middle-aged, dark-skin, cropped-hair, black-hair, moustache, no-glasses, fedora,"
        " suit, black-clothes, smiling, no-earrings, no-pearls, no-scar, features 872578"
    )
    faces = [
        complete_face(f"Agent {number}", FaceSpec({"sex": sex}))
        for number in range(200)
        for sex in ("woman", "man")
    ]
    faces += [
        face_of(f"{name} {t['family'][0]}")
        for t in TRADITIONS
        for name in (*t.get("women", [])[:1], *t.get("men", [])[:1])
    ]
    # The whites of the eyes are the same in every face, and change nobody's likeness.
    outlines = [re.findall(r' d="((?!M800 776Q).*?)"', face_svg(it, PALETTE, "")) for it in faces]
    assert digest(*faces, outlines) == 199639211661388624523134977976365790036


def test_the_name_and_the_number_draw_what_is_not_said():
    face = face_of("Ann Lee", "old, fedora")
    assert face == face_of(" ann  LEE", "old, fedora")
    for other in (face_of("Ann Lee", "old, fedora, 2"), face_of("Ann Lea", "old, fedora")):
        assert other != face and {"old", "fedora"} <= set(other.words)


def test_a_settled_face_is_the_same_under_any_name():
    for number in range(30):
        face = complete_face(str(number), FaceSpec())
        assert face_of("Fatou Ndong", str(face)) == face


@pytest.mark.parametrize("sex", TRAITS["sex"])
def test_every_word_draws_something_of_its_own(sex):
    plain = complete_face("", parse_face(f"{sex}, short hair, no glasses, clean-shaven"))
    said = {trait: plain[trait] for trait in TRAITS}
    for trait, words in TRAITS.items():
        faces = [complete_face("", FaceSpec(said | {trait: word})) for word in words]
        assert len({face_svg(face, PALETTE, "") for face in faces}) == len(words), trait


def test_chance_never_hides_the_hair_that_was_asked_for():
    for number in range(40):
        face = face_of("Fatou Ndong", f"grey hair, {number}")
        assert face["hat"] == "no-hat"
        assert face_of("Kofi Baafi", f"grey hair, {number}")["hair"] != "bald"


def test_namesakes_get_faces_that_differ():
    spec = parse_face("man, old, pale skin")
    fixed = complete_face("Smith", spec)
    faces = distinct_faces([("Smith", spec)] * 12, [fixed])
    assert not any(look_alike(*pair) for pair in combinations([fixed, *faces], 2))
    assert all({"man", "old", "pale-skin"} <= set(face.words) for face in faces)
    assert distinct_faces([("Smith", spec)] * 3, [fixed]) == faces[:3]


def test_a_face_is_redrawn_only_when_it_must_and_can_be():
    face = complete_face("Smith", FaceSpec())
    twin = ("Jones", parse_face(str(face)))
    assert distinct_faces([("Smith", FaceSpec()), twin]) == [face, face]


@pytest.mark.parametrize(
    ("name", "said", "words"),
    [
        ("Dr Abena Baafi", "", {"woman", "dark-skin"}),
        ("goran lonnemark", "", {"man", "pale-skin"}),
        ("Hà Kim Thoa", "", {"woman"}),
        ("Clive Gyamera", "", {"man", "dark-skin"}),
        ("Mrs. Lindhorst", "", {"woman", "pale-skin"}),
        ("Fatou Ndong", "man, tan", {"man", "tan-skin"}),
        ("Vera Koslova", "", {"woman"}),
        ("Major Ruth Oakes", "", {"woman"}),
        ("Luca Oakes", "", {"man"}),
        ("Nobody", "beard", {"man"}),
    ],
)
def test_a_face_fits_the_name_unless_told_otherwise(name, said, words):
    for number in range(8):
        assert words <= set(face_of(name, f"{said}, {number}").words)


def test_the_traditions_agree_with_themselves():
    for tradition in TRADITIONS:
        women, men = (set(tradition.get(key, ())) for key in ("women", "men"))
        assert women | men <= set(tradition["given"]) and not women & men
        assert all("skin" in parse_face(text).words for text in tradition["faces"])


@pytest.mark.parametrize(
    ("game", "name", "keys", "sex"),
    [
        ("superspy", "Tom Zzyzx", {}, "woman"),
        ("superspy", "Ida Zzyzx", {"pronouns": "he/him"}, "man"),
        ("superspy", "Ida Zzyzx", {"pronouns": "they/them"}, "androgynous"),
        ("superspy", "Ida Zzyzx", {"face": "beard"}, "man"),
        ("mirrors", "Ida Zzyzx", {"pronouns": "he", "face": "pearls"}, "man"),
        ("mirrors", "Hester Zzyzx", {}, "woman"),
        ("mirrors", "Kwabena Zzyzx", {}, "androgynous"),
    ],
)
def test_a_face_follows_the_pronouns_in_force(game, name, keys, sex):
    played = Loader().game(game)
    for number in range(20):
        agent = played.agent_model.model_construct(name=f"{name} {number}", **keys)
        words = agent_face(played, agent).split(", ")
        assert words[0] == sex
        assert sex == "man" or "clean-shaven" in words
