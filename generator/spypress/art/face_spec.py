"""The words of a `face` key, and how they are read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from spypress.base.problems import Place, Refusal, closest, quoted
from spypress.base.text import keyword, place_of

MOST_LETTERS = 400
MOST_NUMBER = 999_999


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


TRAITS: Mapping[str, tuple[str, ...]] = {
    "sex": _words("woman man androgynous"),
    "age": _words("young middle-aged old"),
    "skin": _words("pale-skin tan-skin brown-skin dark-skin"),
    "hair": _words(
        "short-hair parted-hair quiff wavy-hair curly-hair cropped-hair afro bald balding "
        "bob long-hair bun ponytail beehive braids"
    ),
    "hair colour": _words("black-hair grey-hair white-hair fair-hair"),
    "beard": _words("clean-shaven moustache goatee beard"),
    "glasses": _words("no-glasses glasses sunglasses eyepatch monocle"),
    "hat": _words("no-hat fedora peaked-cap flat-cap beret fur-hat headscarf turban headwrap"),
    "dress": _words(
        "suit tuxedo trench-coat roll-neck uniform lab-coat shirt blouse gown jacket tunic "
        "overalls fur-coat livery"
    ),
    "clothes": _words("black-clothes grey-clothes white-clothes"),
    "mood": _words("calm stern smiling sly worried"),
    "earrings": _words("no-earrings earrings"),
    "pearls": _words("no-pearls pearls"),
    "scar": _words("no-scar scar"),
}
_TRAIT_OF = {word: trait for trait, words in TRAITS.items() for word in words}
_OTHER_SPELLINGS = {
    "woman": "female lady",
    "man": "male gentleman",
    "androgynous": "either neutral nonbinary non-binary",
    "old": "elderly older",
    "pale-skin": "pale light-skin fair-skin white-skin",
    "tan-skin": "tan tanned olive olive-skin",
    "brown-skin": "brown",
    "dark-skin": "dark black-skin",
    "short-hair": "short",
    "parted-hair": "parted parting",
    "wavy-hair": "wavy",
    "curly-hair": "curly curls",
    "cropped-hair": "cropped crop crew-cut",
    "long-hair": "long",
    "braids": "plaits",
    "black-hair": "dark-hair brown-hair",
    "grey-hair": "grey",
    "fair-hair": "fair blond blonde blond-hair blonde-hair light-hair",
    "clean-shaven": "no-beard",
    "moustache": "mustache",
    "beard": "bearded",
    "glasses": "spectacles",
    "sunglasses": "dark-glasses shades",
    "eyepatch": "eye-patch",
    "fedora": "hat trilby",
    "flat-cap": "cap",
    "headscarf": "hijab",
    "tuxedo": "dinner-jacket",
    "trench-coat": "trenchcoat raincoat coat",
    "roll-neck": "turtleneck polo-neck sweater",
    "uniform": "military-uniform",
    "lab-coat": "labcoat",
    "gown": "dress",
    "black-clothes": "dark-clothes",
    "white-clothes": "light-clothes",
    "smiling": "smile",
}
_SHADES = {"black": "black", "dark": "black", "grey": "grey", "white": "white"}
_CLOTHES = {said: f"{shade}-clothes" for said, shade in (_SHADES | {"light": "white"}).items()}
_HAIR = {
    said: f"{shade}-hair"
    for said, shade in (_SHADES | dict.fromkeys(_words("fair light blond blonde"), "fair")).items()
}
_SPELLINGS = {word: word for word in _TRAIT_OF} | {
    other: word for word, others in _OTHER_SPELLINGS.items() for other in others.split()
}
# Each phrase and the words that it stands for. A shade belongs to what follows it: "grey suit".
_PHRASES: dict[str, tuple[str, ...]] = {
    f"{said}-{spelling}": (shade, word)
    for trait, shades in (("dress", _CLOTHES), ("hair", _HAIR), ("beard", _HAIR))
    for said, shade in shades.items()
    for spelling, word in _SPELLINGS.items()
    if word in TRAITS[trait] and not word.startswith(("bald", "clean"))
} | {spelling: (word,) for spelling, word in _SPELLINGS.items()}
# Alone these are said of skin or hair, but a "brown suit" and a "long coat" are neither.
_LOOSE = _words("pale tan olive brown dark grey fair short long curly wavy")
_WORN = ("hair", "beard", "glasses", "hat", "dress")
_FORMS = {"gray": "grey", "haired": "hair", "skinned": "skin"}
_JOINING = {"a", "an", "and", "in", "with", "wearing"}


@dataclass(frozen=True)
class FaceSpec:
    """What is said of a face. The rest is drawn from the person's name."""

    words: Mapping[str, str] = field(default_factory=dict)  # by trait
    number: int = 0
    # Which nose, which cut of the hair and so on. A settled face writes it as "features 123".
    features: int | None = None


def parse_face(text: str, place: Place | None = None) -> FaceSpec | None:
    """Return the spec that the text gives, or None for `none`."""
    place = place or place_of(text)
    if len(text) > MOST_LETTERS:
        message = f"a face is described in at most {MOST_LETTERS} letters"
        raise Refusal(
            "over-limit", place, message, 'a few words will do, such as "woman, old, glasses"'
        )
    if keyword(text).strip(".") == "none":
        return None
    said: dict[str, str] = {}
    # A spreadsheet may give 3 as 3.0.
    for clause in re.split(r"[,;/+&\n]|\.(?!\d)", re.sub(r"(?<=\d)\.0+\b", "", text)):
        tokens = [_FORMS.get(token, token) for token in keyword(clause).split("-") if token]
        while tokens:
            length, found = _read_phrase(tokens, place)
            tokens = tokens[length:]
            for trait, word in found.items():
                if said.setdefault(trait, word) != word:
                    both = " and ".join(quoted(w.replace("-", " ")) for w in (said[trait], word))
                    raise Refusal(
                        "bad-value", place, f"a face cannot have both {both}", "keep one of them"
                    )
    number, features = said.pop("number", "0"), said.pop("features", None)
    return FaceSpec(said, int(number), None if features is None else int(features))


def _known_phrase(tokens: list[str]) -> tuple[int, dict[str, str]]:
    for length in range(min(3, len(tokens)), 0, -1):
        if words := _PHRASES.get("-".join(tokens[:length])):
            return length, {_TRAIT_OF[word]: word for word in words}
    return 0, {}


def _read_phrase(tokens: list[str], place: Place) -> tuple[int, dict[str, str]]:
    """Return how many tokens the first phrase takes, and what it says, by trait."""
    length, found = _known_phrase(tokens)
    if length == 1 and tokens[0] in _LOOSE:
        next_length, following = _known_phrase(tokens[1:])
        if following.keys() & _WORN:
            meant, thing = _SPELLINGS[tokens[0]], " ".join(tokens[1 : 1 + next_length])
            hint = f'write "{thing}" alone, or "{meant.replace("-", " ")}, {thing}"'
            raise Refusal("bad-value", place, f'a face cannot have "{tokens[0]} {thing}"', hint)
    if found:
        return length, found
    if tokens[0] in _JOINING:
        return 1, {}
    trait, length = ("features", 2) if tokens[0] == "features" and tokens[1:] else ("number", 1)
    token = tokens[length - 1]
    if not token[0].isdecimal():
        raise Refusal(
            "unknown-choice", place, f"{quoted(token)} is not a word for a face", _hint(tokens)
        )
    if not token.isdecimal() or int(token) > MOST_NUMBER:
        hint = f"use a whole number from 0 to {MOST_NUMBER}; an age is young, middle-aged or old"
        raise Refusal("bad-value", place, f"{quoted(token)} is not a face's number", hint)
    return length, {trait: str(int(token))}


def _hint(tokens: list[str]) -> str:
    if tokens[0] == "none":
        return '"none" stands alone; or say what is absent, as in "no hat"'
    # Matching the first letter keeps "red hair" from being taken for "parted hair".
    alike = [spelling for spelling in _SPELLINGS if spelling[0] == tokens[0][0]]
    for guess, cutoff in (("-".join(tokens[:2]), 0.8), (tokens[0], 0.7)):
        if match := closest(guess, alike, cutoff):
            return f'did you mean "{match.replace("-", " ")}"?'
    kin = [word for word in _TRAIT_OF if set(word.split("-")) & set(tokens[:2])]
    examples = kin or ["woman", "man", "young", "old", "brown skin", "bob", "beard", "suit"]
    return f"examples are {', '.join(examples).replace('-', ' ')}"
