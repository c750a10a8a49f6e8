"""A zine's language: its fixed words, its quotation marks and its alphabet."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import pyphen  # type: ignore[import-untyped,unused-ignore]

from spypress.base.labels import PLACEHOLDER, Labels
from spypress.base.problems import quoted, suggest
from spypress.base.search_path import is_ours
from spypress.base.text import place_of
from spypress.compose.props import prop_labels
from spypress.model.game import AnyGame, Content
from spypress.read.library import flattened
from spypress.read.schema import our_fields
from spypress.read.tree import Fields
from spypress.zine.defaults import LANGUAGES
from spypress.zine.manifest import Manifest
from spypress.zine.markup.typography import Typography

_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "þ": "th"})


@dataclass(frozen=True)
class Language:
    """`ours` and `hers` are words under the name of their labels' folder, as in `zine.contents`."""

    code: str
    ours: Mapping[str, str]
    hers: Mapping[str, str]
    labels: Labels
    typography: Typography

    def translated(self, texts: Mapping[str, str], *folders: str) -> dict[str, str]:
        """Put these folders' labels into the language. A pack's wording wins over ours."""
        result = dict(texts)
        for words in (self.ours, self.hers):
            for start in (f"{folder}." for folder in folders):
                for key in (key.removeprefix(start) for key in words if key.startswith(start)):
                    if words is self.hers or is_ours(texts.get(key, "")):
                        result[key] = words[start + key]
        return result

    @cached_property
    def zine_words(self) -> dict[str, str]:
        return {key: text for key, text in self.labels.texts.items() if key.startswith("zine.")}

    def spoken_by(self, game: AnyGame) -> AnyGame:
        """Return the game with its words for missions, plans, props and credits in the language."""
        texts = self.translated(game.labels.texts, "shared", game.id)
        props = self.translated(prop_labels(game).texts, "props")
        texts |= {f"props.{key}": text for key, text in props.items()}
        return game.with_labels(texts | self.zine_words)

    @cached_property
    def _own_letters(self) -> dict[str, str]:
        """Return what to sort each letter as, for those that the alphabet sets apart."""
        letters, plain = {}, "a"
        for at, letter in enumerate("".join(self.labels.texts["zine.alphabet"].split()).casefold()):
            if letter.isascii():
                plain = letter
            else:
                letters[letter] = plain + chr(0x10F000 + at)
        return letters

    def folded(self, text: str) -> str:
        """Respell a text for sorting: without its case, its punctuation or lesser accents."""
        letters = []
        for letter in unicodedata.normalize("NFC", text.casefold()):
            plain = unicodedata.normalize("NFD", letter.translate(_PLAIN_LETTERS))
            kept = (part for part in plain if part.isalnum() or part == " ")
            letters.append(self._own_letters.get(letter) or "".join(kept))
        return "".join(letters).strip()

    def initial_of(self, text: str) -> str:
        """Return the capital under which an index lists this text. A number has none."""
        first = next((letter for letter in text if letter.isalnum()), "")
        initial = first if first.casefold() in self._own_letters else self.folded(first)[:1]
        return unicodedata.normalize("NFC", initial.upper()) if initial.isalpha() else ""


def language_of(manifest: Manifest, content: Content) -> Language:
    """Read our words for a zine's language, and the writer's own."""
    code = manifest.language or content.labels.say("language")
    base, problems = code.partition("-")[0], content.problems
    file = LANGUAGES / f"{base}.yaml"
    tree = our_fields(file, problems).without("format") if file.is_file() else Fields()
    ours = {str(key): str(text) for key, text in flattened(tree)}
    language = Language(code, ours, _own_words(manifest, content), content.labels, Typography())
    words = language.translated(content.library.labels("zine"), "zine")
    texts = language.translated(content.labels.texts, "shared")
    labels = Labels(texts | {f"zine.{key}": text for key, text in words.items()})
    is_known = base == "en" or bool(ours)
    if manifest.language:
        _warn_of_what_is_lacking(code, is_known or not all(map(is_ours, words.values())), content)
    typed = words["quotes"]
    if len(marks := tuple("".join(typed.split()))) != 4:
        message, hint = f"{quoted(typed)} is not four quotation marks", "write them as “”‘’"
        problems.error("bad-value", place_of(typed), message, hint)
        marks = ()
    # Quotes stay straight where the language's own are not known.
    if (is_curly := manifest.curly_quotes) is None:
        is_curly = is_known or not is_ours(typed)
    typography = Typography(marks if is_curly else (), base == "fr")
    return replace(language, labels=labels, typography=typography)


def _own_words(manifest: Manifest, content: Content) -> dict[str, str]:
    """Check the manifest's `words`. A zine's own labels need no folder before their names."""
    if not isinstance(manifest.words, Fields):
        return {}
    known: dict[str, str] = {key: f"zine.{key}" for key in content.library.labels("zine")}
    for folder in ("zine", "shared", "props", *content.games):
        known |= {f"{folder}.{key}": f"{folder}.{key}" for key in content.library.labels(folder)}
    words: dict[str, str] = {}
    for key, text in flattened(manifest.words):
        if isinstance(text, str) and {*"{}"} & {*PLACEHOLDER.sub("", text)}:
            message, hint = "a brace here has no partner", "write a value's name as in {page}"
            content.problems.error("bad-value", key.place, message, hint)
        elif known.get(key) == "zine.reference" and isinstance(text, str) and "{page}" not in text:
            message, hint = "this has no place for the page's number", "put {page} where it goes"
            content.problems.error("bad-value", key.place, message, hint)
        elif key in known and isinstance(text, str):
            words[known[key]] = text
        elif key in known:
            hint = "put the words in double quotes"
            content.problems.error("wrong-shape", key.place, f"{quoted(key)} should be text", hint)
        else:
            message = f"a zine has no fixed word called {quoted(key)}"
            content.problems.error("unknown-label", key.place, message, suggest(key, known))
    return words


def _warn_of_what_is_lacking(code: str, has_words: bool, content: Content) -> None:
    has_hyphens = pyphen.language_fallback(code)
    no_hyphens = f"there are no hyphenation patterns for {quoted(code)}"
    if not has_words:
        message = f"spypress has no fixed words in {quoted(code)}, so they print in English"
        message += "" if has_hyphens else f", and {no_hyphens}"
        example = 'words: {contents: …, reference: "(… {page})", quotes: “”‘’}'
        hint = f"give them in zine.yaml, as in: {example}"
        content.problems.warning("no-words", place_of(code), message, hint)
    elif not has_hyphens:
        hint = "if the code is right, nothing need change"
        content.problems.warning("no-hyphenation", place_of(code), no_hyphens, hint)
