"""Choose a face with nothing left open, from a name, its tradition and what is said of it.

Every table here decides faces that people have already printed. A new word gets no odds.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import yaml

from spypress.art.face_spec import MOST_NUMBER, TRAITS, FaceSpec, parse_face
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import digest
from spypress.base.text import keyword

MOST_REDRAWS = 60
_ENOUGH_DIFFERENCES = 2
# Wraps hide all of the hair; other hats show whether it is long.
WRAPS = frozenset({"headscarf", "turban", "headwrap"})
_IMPLIED_SEX = {
    "man": {"moustache", "goatee", "beard", "balding", "turban"},
    "woman": {"gown", "blouse", "beehive", "bob", "pearls", "headscarf", "headwrap"},
}
# For each trait, the first row whose words the face has so far gives the odds.
_ODDS: Mapping[str, Mapping[str, str]] = {
    "sex": {"": "androgynous:1"},
    "age": {"": "young:4 middle-aged:4 old:2"},
    "skin": {
        "afro": "brown-skin:1 dark-skin:2",
        "": "pale-skin:3 tan-skin:3 brown-skin:2 dark-skin:2",
    },
    "hair": {
        "androgynous dark-skin": "afro:3 curly-hair:2",
        "androgynous": "short-hair:3 wavy-hair:2 curly-hair:2",
        "woman dark-skin": "afro:3 braids:3 cropped-hair:1 curly-hair:2 bun:2 bob:1 beehive:1",
        "woman old": "bun:4 bob:2 curly-hair:2 wavy-hair:1 short-hair:1 beehive:1",
        "woman": "bob:4 long-hair:4 bun:3 ponytail:2 beehive:2 wavy-hair:2 curly-hair:1",
        "dark-skin": "cropped-hair:5 afro:2 curly-hair:1 bald:2",
        "old": "balding:4 bald:1 parted-hair:3 short-hair:2 wavy-hair:1",
        "young": "short-hair:3 parted-hair:3 quiff:3 wavy-hair:2 curly-hair:1 cropped-hair:1",
        "": "short-hair:3 parted-hair:4 quiff:1 wavy-hair:2 cropped-hair:1 balding:2 bald:1",
    },
    "hair colour": {
        "old brown-skin": "white-hair:1",
        "old dark-skin": "white-hair:1",
        "old": "grey-hair:1 white-hair:1",
        "young pale-skin": "black-hair:2 fair-hair:1",
        "pale-skin": "black-hair:4 fair-hair:1 grey-hair:1",
        "": "black-hair:1",
    },
    "beard": {
        "woman": "clean-shaven:1",
        "androgynous": "clean-shaven:1",
        "young": "clean-shaven:8 moustache:2 beard:1",
        "": "clean-shaven:5 moustache:4 goatee:1 beard:2",
    },
    "glasses": {
        "old": "no-glasses:4 glasses:4 sunglasses:1",
        "": "no-glasses:7 glasses:2 sunglasses:2",
    },
    "hat": {
        "woman": "no-hat:14 beret:1 fedora:1",
        "androgynous": "no-hat:14 beret:2",
        "": "no-hat:14 fedora:3 flat-cap:1",
    },
    "dress": {
        "peaked-cap": "uniform:1",
        "headscarf": "tunic:1 trench-coat:1 roll-neck:1 blouse:1",
        "androgynous": "roll-neck:4 trench-coat:2 tunic:1",
        "woman": "blouse:3 gown:2 jacket:3 roll-neck:3 trench-coat:3 fur-coat:1 tunic:1",
        "": "suit:6 tuxedo:1 trench-coat:3 roll-neck:2 shirt:2 jacket:2 tunic:1",
    },
    "clothes": {
        "lab-coat": "white-clothes:1",
        "tuxedo": "black-clothes:4 white-clothes:1",
        "shirt": "white-clothes:1",
        "headscarf": "white-clothes:1",
        "brown-skin": "black-clothes:1 white-clothes:1",
        "dark-skin": "black-clothes:1 white-clothes:1",
        "trench-coat": "grey-clothes:2 white-clothes:1 black-clothes:1",
        "": "black-clothes:3 grey-clothes:2 white-clothes:1",
    },
    "mood": {"": "calm:3 stern:2 smiling:1 sly:2"},
    "earrings": {"woman": "no-earrings:1 earrings:1", "": "no-earrings:1"},
    "pearls": {"gown": "no-pearls:1 pearls:2", "": "no-pearls:1"},
    "scar": {"": "no-scar:1"},
}


@dataclass(frozen=True)
class Face:
    """A settled face. Its text, read as a spec, gives the same face under any name."""

    words: tuple[str, ...]  # one for each of TRAITS, in that order
    features: int

    def __getitem__(self, trait: str) -> str:
        return dict(zip(TRAITS, self.words, strict=True))[trait]

    def __str__(self) -> str:
        return ", ".join([*self.words, f"features {self.features}"])


def implied_sex(spec: FaceSpec) -> str | None:
    hinted = (sex for sex, words in _IMPLIED_SEX.items() if words & set(spec.words.values()))
    return spec.words.get("sex") or next(hinted, None)


def complete_face(name: str, spec: FaceSpec) -> Face:
    """Draw whatever the spec leaves open. Case and spacing in the name make no difference."""
    seed = digest("face", keyword(name), spec.number)
    words = dict(spec.words)
    if sex := implied_sex(spec):
        words["sex"] = sex
    if words.keys() & {"hair", "hair colour"}:
        # Chance must not hide what was asked for.
        words.setdefault("hat", "no-hat")
    ruled_out = {"bald"} if "hair colour" in words else set()
    for trait, rows in _ODDS.items():
        if trait not in words:
            known = set(words.values())
            row = next(odds for given, odds in rows.items() if set(given.split()) <= known)
            odds = (pair.split(":") for pair in row.split())
            lots = [word for word, n in odds if word not in ruled_out for _ in range(int(n))]
            words[trait] = lots[digest(seed, trait) % len(lots)]
    features = seed % (MOST_NUMBER + 1) if spec.features is None else spec.features
    return Face(tuple(words[trait] for trait in TRAITS), features)


def _at_a_glance(face: Face) -> tuple[object, ...]:
    """Return what tells people apart across a table."""
    return (
        face["sex"],
        face["hair"] if face["hat"] == "no-hat" else face["hat"],
        face["skin"] in ("brown-skin", "dark-skin"),
        face["beard"],
        face["glasses"],
        face["dress"],
    )


def _differences(one: tuple[object, ...], other: tuple[object, ...]) -> int:
    return sum(a != b for a, b in zip(one, other, strict=True))


def look_alike(one: Face, other: Face) -> bool:
    return _differences(_at_a_glance(one), _at_a_glance(other)) < _ENOUGH_DIFFERENCES


def distinct_faces(
    people: Sequence[tuple[str, FaceSpec]], fixed: Iterable[Face] = ()
) -> list[Face]:
    """Make a face for each name and spec, redrawn where it looks like a fixed or an earlier one.

    Nothing that a spec says is changed. Where that leaves no room, the least alike is taken.
    """
    taken = {_at_a_glance(face) for face in fixed}

    def distance(face: Face) -> int:
        glance = _at_a_glance(face)
        return min([_ENOUGH_DIFFERENCES, *(_differences(glance, other) for other in taken)])

    faces = []
    for name, spec in people:
        best = complete_face(name, spec)
        for redraw in range(1, MOST_REDRAWS + 1):
            if distance(best) == _ENOUGH_DIFFERENCES:
                break
            again = complete_face(name, replace(spec, number=digest(spec.number, redraw)))
            best = max(best, again, key=distance)
        faces.append(best)
        taken.add(_at_a_glance(best))
    return faces


# An entry of names.yaml: `given` and `family`, and perhaps `women`, `men` and `faces`.
Tradition = Mapping[str, Sequence[str]]

_GIVEN_NAMES = {"woman": "women", "man": "men"}
_TITLES = {
    "woman": ("mrs", "ms", "miss", "madame", "madam", "lady", "dame", "countess", "baroness"),
    "man": ("mr", "sir", "lord", "monsieur", "count", "baron"),
}
_OTHER_TITLES = ("agent", "captain", "colonel", "doctor", "dr", "general", "major", "professor")


@cache
def _plain(name: str) -> str:
    """Return a name without case or accents, and with a space round each word."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))
    return f" {' '.join(words)} "


@cache
def _common_names() -> dict[str, str]:
    listed = yaml.safe_load((BUNDLED / "art/faces/given-names.yaml").read_bytes())
    return {name: sex for sex, names in listed.items() for name in names.split()}


def _usual_sex(plain: str) -> str | None:
    """Look up a given name that no tradition lists. Its ending says nothing: Luca and Andrea."""
    given = next((word for word in plain.split() if word not in _OTHER_TITLES), "")
    return _common_names().get(given)


def spec_for_name(name: str, traditions: Iterable[Tradition], said: FaceSpec) -> FaceSpec:
    """Return the spec, with what it leaves open filled in from the tradition that the name fits
    best.
    """
    plain = _plain(name)

    def among(tradition: Tradition, key: str) -> bool:
        return any(_plain(known) in plain for known in tradition.get(key, ()))

    def fit(tradition: Tradition) -> int:
        return (2 if among(tradition, "family") else 0) + (1 if among(tradition, "given") else 0)

    fitting = sorted(filter(fit, traditions), key=fit, reverse=True)
    titled = [sex for sex, titles in _TITLES.items() if plain.lstrip().partition(" ")[0] in titles]
    named = [sex for found in fitting for sex, key in _GIVEN_NAMES.items() if among(found, key)]
    listed = any(among(found, "given") for found in fitting)
    sex = implied_sex(said) or next(iter(titled + named), None if listed else _usual_sex(plain))
    offered = filter(None, map(parse_face, fitting[0].get("faces", ()) if fitting else ()))
    usual = [spec for spec in offered if implied_sex(spec) in (None, sex)] or [FaceSpec()]
    words = dict(usual[digest("tradition", keyword(name), said.number) % len(usual)].words)
    if said.words.keys() & {"hair", "hair colour"}:
        words.pop("hat", None)
    return replace(said, words={**words, **({"sex": sex} if sex else {}), **said.words})
