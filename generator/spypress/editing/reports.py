"""What the page is told: problems as plain data, pictures of pages, and files to hand over."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2 as pdfium

from spypress.base.problems import NOWHERE, Problem, Problems, Refusal, quoted
from spypress.jobs import Result, WrongCall
from spypress.model.guide import say, studio_words
from spypress.read.plain_values import FormTree

# Has `ok` and `problems`. Under `files`, bytes by name: the first is downloaded, the rest offered.
Report = dict[str, Any]

# An option, a command, or a key as it is typed in a file.
NOT_FOR_THE_PAGE = re.compile(r'(?<![\w-])(--[a-z]|-o\b)|"spypress|"[\w.]+:')
_KEY = re.compile(r'"([a-z]+_[a-z_]+(?:\.[a-z-]+)?)"')


@dataclass(frozen=True)
class Failure:
    problem: Problem
    status: int


def described(problem: Problem) -> Report:
    """Describe a problem for the page.

    A hint about files and options gives way to the page's own, where it has one.
    """
    own_hint = studio_words().first_of(f"hints.{problem.code}")
    # A key that is not known is shown as it was typed, so that it can be recognised.
    is_about_typing = problem.code == "unknown-key"
    return {
        "severity": problem.severity,
        "field": "",
        "place": str(problem.place),
        "message": problem.message if is_about_typing else _with_keys_in_words(problem.message),
        "hint": own_hint or hint_for_the_page(problem.hint or ""),
        "code": problem.code,
        "suggestion": problem.suggestion,
    }


def hint_for_the_page(hint: str) -> str:
    """Leave out each clause of a hint that is for the command line, or for a file's keys."""
    clauses = re.split(r"(?=; |(?:,|(?<!,)) or [a-z]+ )", hint)
    kept = "".join(clause for clause in clauses if not NOT_FOR_THE_PAGE.search(clause))
    if hint and not kept:
        return say("hints.nothing-left")
    return _with_keys_in_words(re.sub(r"^[;, ]+(or )?", "", kept))


def _with_keys_in_words(text: str) -> str:
    return _KEY.sub(lambda key: f"“{re.sub('[_.]', ' ', key[1])}”", text)


def report_of(problems: Iterable[Problem], **more: object) -> Report:
    said = [*map(described, problems)]
    return {
        "ok": all(description["severity"] != "error" for description in said),
        "problems": said,
        **more,
    }


def of_upload(problems: Iterable[Problem], stand_in: Path, name: str) -> list[Problem]:
    """Reword an upload's problems, with no word of the hidden file from which it was read."""

    def named(text: str | None) -> Any:
        return text and text.replace(str(stand_in), name)

    return [
        replace(
            problem,
            file=named(problem.file),
            message=named(problem.message),
            hint=named(problem.hint),
        )
        for problem in problems
    ]


def form_report(tree: FormTree, problems: Problems, **more: object) -> Report:
    """Report each problem of a form that is no document, with the field where it lies."""
    report = report_of(found := problems.in_order(), **more)
    for problem, said in zip(found, report["problems"], strict=True):
        if (keys := tree.keys_of(problem)) is not None:
            said |= {"place": "", "field": ".".join(keys)}
    return report


def address(page: str, **query: object) -> str:
    return f"{page}?{urlencode(query)}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def report_of_result(result: Result, out: Path, zip_name: str) -> Report:
    """Hand over what a job wrote under `out`: one file as it is, or several zipped."""
    files = {path.relative_to(out).as_posix(): path.read_bytes() for path in result.written}
    return report_of(result.problems, files={zip_name: zipped(files)} if len(files) > 1 else files)


def explain(error: Exception) -> Failure:
    match error:
        case Refusal():
            return Failure(error.as_problem(), 422)
        case WrongCall():
            return refusal("bad-request", str(error), "choose-again", 400)
        case PermissionError() if error.filename:
            name = quoted(Path(error.filename).name, 200)
            message = say("trouble.not-allowed", name=name, why=error.strerror)
            return refusal("write-failed", message, "held-open", 423)
        case OSError():
            return refusal("write-failed", say("trouble.disk", why=error.strerror), "room", 507)
    return refusal("studio-fault", say("trouble.fault"), "reload", 500)


def refusal(code: str, message: str, hint: str, status: int, **values: object) -> Failure:
    said = Refusal(code, NOWHERE, message, say(f"trouble.{hint}", **values))
    return Failure(said.as_problem(), status)


SHEET_PIXELS = 1600
CARD_PIXELS = 700


def page_pictures(pdf: bytes, pixels: int = SHEET_PIXELS) -> list[dict[str, str]]:
    pictures = []
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            image = page.render(scale=pixels / page.get_height()).to_pil()
            # A fifth of the time that PNG takes. Full colour resolution keeps red type sharp.
            image.save(out := BytesIO(), "JPEG", quality=88, subsampling=0)
            words = " ".join(page.get_textpage().get_text_range().split())
            source = f"data:image/jpeg;base64,{b64encode(out.getvalue()).decode()}"
            pictures.append({"source": source, "words": words})
    return pictures
