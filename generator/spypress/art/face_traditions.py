"""What a person's name suggests about their face, by the traditions of names.yaml."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

import yaml

from spypress.art.face_choice import implied_sex
from spypress.art.face_spec import FaceSpec, parse_face
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import digest
from spypress.base.text import keyword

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
