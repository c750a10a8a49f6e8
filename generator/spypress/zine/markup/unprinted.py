"""Take the comments, front matter and pictures' data out of a chapter's text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from spypress.base.bars import BARRED_PARAGRAPHS, MARK, bars_for, is_left_open
from spypress.base.problems import Place, Problems, quoted
from spypress.zine.markup.html import UNSEEN

EMBEDDED = "embedded:"
FENCE = re.compile(r" *(?:```|~~~)")
_DATA = re.compile(r"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=]+)")
_FRONT_MATTER = re.compile(
    r"\n*---[ \t]*\n((?:#.*\n|\n)*[\w-][\w -]*:(?:[ \t].*)?\n(?:.*\n){0,500}?)"
    r"(?:---|\.\.\.)[ \t]*$",
    re.M,
)
# The mark of a comment, unless it ends the name of percentile dice, as in "d%%" or "2d%%".
_MARK = r"(?:(?<![dD])|(?<=[^\W\d_][dD]))%%"
# Nor is there a comment between two doubled per cent signs, as in "50%% now and 20%% later".
_PER_CENT = r"(?<=\d)%%\W(?:(?!%%)(?s:.))*(?<=\d)%%"
COMMENT = re.compile(rf"<!--(?:-?>|(?s:.*?)-->)|(?!{_PER_CENT}){_MARK}(?s:.*?){_MARK}")
# The inside of braces with which another program keeps words from being seen.
_HIDING = (
    rf"[^{{}}\n]{{0,500}}?(?:{UNSEEN.pattern}|\.hidden[ }}]|\bhidden=(?!\W?false))|:? *hidden *\}}"
)
_MARKS = re.compile(
    r"""
    (?P<code>
        ^[ \t>]*(?:(?:[-*+]|\d+[.)])[ ]+)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})
        (?s:.*?)\n[ \t>]*(?P=fence)[`~]*[ \t]*$
      | (?<!`)(?P<ticks>`+)(?!`).{1,500}?(?<!`)(?P=ticks)(?!`)
      | \\[\\`<%]
      | <style\b(?:(?!<style)(?s:.))*?</style>
    )
    """
    rf"""
    | (?P<comment>{COMMENT.pattern})
    | (?P<barred>(?=\|\|[^|]{{0,5000}}\n[ \t>]*\n){BARRED_PARAGRAPHS.pattern})
    | (?P<hiding>(?<!\{{)\{{(?=(?i-x:{_HIDING}))[^{{}}\n]{{1,500}}\}})
    | (?P<unclosed>(?:<!--|(?<!\d){_MARK})(?s:.*))
    """
    r"""
    | (?P<contents>
        ^<details\b(?:(?!</details>)(?s:.)){0,400}\{:toc\}\s*</details>
      | ^(?:[-*]|1\.)[ ].*\n\{:toc\}
      | ^[ \t]*\[[^\]\n]*\t\d+\**\]\(\#.*\)[ \t]*$
    )
    | (?P<styling>
        # A picture's width is left for the reader of pictures.
        (?!(?<=\))\{[^{}\n]*\bwidth=)
        \{::?[ ]*(?:[.\#/]|[\w-]+[ ]*=|options|nomarkdown)[^{}\n]*\})
    """,
    re.M | re.X,
)
_KEPT_BACK = {
    **dict.fromkeys(("publish", "published", "dg-publish"), ("false", "no", "off")),
    **dict.fromkeys(("draft", "private"), ("true", "yes", "on")),
}
_LEFT_OUT = {
    "contents": "this table of contents is left out, since the zine makes its own",
    "styling": "{} styles a web page, and is not printed",
}


@dataclass
class Printable:
    """The part of a chapter that prints.

    `origins` gives each line of `text` its index in `typed`.
    """

    text: str
    typed: list[str]
    origins: list[int]
    front: dict[str, object] = field(default_factory=dict)
    # In base 64, by the address that stands for each in the text.
    pictures: dict[str, str] = field(default_factory=dict)


def take_out_data(text: str) -> tuple[str, dict[str, str]]:
    pictures: dict[str, str] = {}

    def address(data: re.Match[str]) -> str:
        pictures[name := f"{EMBEDDED}{len(pictures) + 1}"] = data[1]
        return name

    return _DATA.sub(address, text), pictures


def printable_part(text: str, file: str, problems: Problems) -> Printable:
    typed, front = text.split("\n"), {}
    if (found := _FRONT_MATTER.match(text)) and (front := front_keys(found[1])):
        text = "\n" * found[0].count("\n") + text[found.end() :]
    ends = [end.end() for end in re.finditer("\n", text)]
    lines, origins, cut, done = [""], [0], set(), 0

    def keep(stop: int) -> None:
        first, *rest = text[done:stop].split("\n")
        lines[-1] += first
        after = bisect_right(ends, done) + 1
        lines.extend(rest)
        origins.extend(range(after, after + len(rest)))

    for mark in _marks_in(text):
        keep(mark.start())
        done = mark.end()
        if mark["barred"]:
            # The parser sees one paragraph at a time, so it could not pair these bars.
            lines[-1] += bars_for(mark[0])
            continue
        cut.add(len(lines) - 1)
        _report(mark, Place(file, bisect_right(ends, mark.start()) + 1, 1), problems)
        # The space beside a comment must not become an indent, or a line break.
        if not lines[-1].strip():
            done += len(text[done : done + 80]) - len(text[done : done + 80].lstrip(" "))
        elif text[done : done + 1] in ("\n", " "):
            lines[-1] = lines[-1].removesuffix(" ")
    keep(len(text))
    # A line that held only a comment goes whole, so that it ends no table or list.
    kept = [at for at, line in enumerate(lines) if at not in cut or line.strip(" \t>")]
    return Printable(
        "\n".join(lines[at] for at in kept), typed, [origins[at] for at in kept], front
    )


def _marks_in(text: str) -> Iterator[re.Match[str]]:
    """Find what is not to be printed as it stands."""
    start = 0
    while mark := _MARKS.search(text, start):
        if mark["barred"] and _closes_a_pair(text, mark.start()):
            start = mark.start() + len(MARK)
            continue
        start = mark.end()
        if not mark["code"]:
            yield mark


def _closes_a_pair(text: str, at: int) -> bool:
    """Say whether the bars at this place have a partner earlier in their paragraph."""
    return is_left_open(re.split(r"\n[ \t>]*\n", text[max(at - 5000, 0) : at])[-1])


def mark_against_publishing(text: str) -> str:
    """Return the line of front matter that keeps a note back, such as "draft: true", if any."""
    found = _FRONT_MATTER.match(text)
    for key, value in front_keys(found[1]).items() if found else ():
        if str(value).lower() in _KEPT_BACK.get(key, ()):
            return f"{key}: {value}"
    return ""


def _report(mark: re.Match[str], place: Place, problems: Problems) -> None:
    if mark["unclosed"]:
        closer = "%%" if mark[0].startswith("%") else "-->"
        message = "this comment is never closed, so the rest of the file is not printed"
        hint = f'end it with "{closer}"; if it is no comment, put a backslash before it'
        problems.warning("open-comment", place, message, hint)
    elif mark["hiding"]:
        # Programs differ over how much such a mark covers, and a guess might print a secret.
        message = f"{quoted(mark[0])} hides words in another program, but they would print here"
        hint = 'remove it, and put the words between "<!--" and "-->" if they are not to print'
        problems.error("other-markup", place, message, hint)
    elif mark.lastgroup in _LEFT_OUT:
        message = _LEFT_OUT[mark.lastgroup].format(quoted(mark[0]))
        problems.warning("other-markup", place, message, "nothing need change")


def front_keys(front: str) -> dict[str, object]:
    """Read the keys of front matter, of which prose between two rules has none.

    Aliases and nested values are not followed.
    """
    if not all(re.match(r"$|[\s#-]|[^:]{1,60}:", line) for line in front.split("\n")):
        return {}
    keys: dict[str, object] = {}
    for key, typed in re.findall(r"^(\w[^:\n]*):(.*(?:\n[ \t-].*)*)", COMMENT.sub("", front), re.M):
        try:
            value = yaml.load(f"key:{typed[:2000]}", yaml.BaseLoader)["key"]
        except (yaml.YAMLError, RecursionError, TypeError, KeyError):
            value = typed.strip()
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = ", ".join(value)
        keys[key.strip().lower()] = value if isinstance(value, str) else None
    return keys
