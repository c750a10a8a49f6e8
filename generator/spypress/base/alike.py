"""Count problems together, where a long file has the same one by the hundred."""

from collections import defaultdict
from dataclasses import replace

from spypress.base.problems import Place, Problem, Problems

LISTED, MOST_ALIKE, PLACES_NAMED = 3, 5, 8
# Others name a player or a column that a count would not, so they are all listed.
_COUNTED = {
    *("ambiguous-link", "bad-box", "bad-footnote", "bad-link", "bad-picture", "bad-value"),
    *("coarse-picture", "dice-table", "empty-file", "front-matter", "given-twice"),
    *("missing-file", "missing-letter", "mixed-directions", "near-miss", "no-description"),
    *("no-value", "other-markup", "out-of-reach", "overridden", "picture-left-out"),
    *("ragged-table", "stranded-heading", "unclosed-bars", "unknown-id", "unknown-key"),
    *("unknown-name", "unread-file", "unused-footnote"),
}
# A JSON file with more errors than this in its keys and its shape was not written for us.
MOST_STRANGE_KEYS = 10
_OF_SHAPE = {"unknown-key", "missing-key", "wrong-shape", "unclear-kind", "unclear-game"}


def count_together(problems: Problems) -> None:
    """Keep the first few of many warnings with one code, and count the rest in one more."""
    alike: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems.in_order():
        if problem.severity == "warning" and problem.code in _COUNTED:
            alike[problem.code].append(problem)
    for group in (group for group in alike.values() if len(group) > MOST_ALIKE):
        first, *others = rest = group[LISTED:]
        for problem in rest:
            del problems.found[problem]
        where = list(dict.fromkeys(_where(other, first) for other in others))
        if len(where) > PLACES_NAMED:
            where[PLACES_NAMED:] = ["…"]
        message = f"{first.message} (and {len(others)} more like it: {', '.join(where)})"
        problems.add(replace(first, message=message))


def _where(problem: Problem, first: Problem) -> str:
    if problem.line and problem.file == first.file:
        return f"line {problem.line}"
    return str(Place(problem.file, problem.line))


def sum_up_foreign_files(problems: Problems) -> None:
    """Replace all the problems of a JSON file that another program wrote with one error."""
    strange: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems.in_order():
        is_json = (problem.file or "").lower().endswith(".json")
        if is_json and problem.severity == "error" and problem.code in _OF_SHAPE:
            strange[str(problem.file)].append(problem)
    for file, (first, *others) in strange.items():
        if len(others) >= MOST_STRANGE_KEYS:
            problems.found = {problem: None for problem in problems.found if problem.file != file}
            message = (
                f"this seems to be another program's file: {first.message}, "
                f"and {len(others)} more things in it do not fit"
            )
            hint = "export it as a spreadsheet or as CSV, whose columns may have any headings"
            problems.error("wrong-kind", first.place, message, hint)
