"""Fill a zine's index from the elements that are marked `data-index`."""

from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from spypress.base.bars import BLOCKS
from spypress.zine.language import Language


def fill_index(body: Element, language: Language) -> None:
    """List the entries in the language's order, each with the ids of its marks as `data-pages`."""
    if not (indexes := body.findall(".//*[@data-index-here]")):
        return
    from natsort import natsorted

    # Each entry as it was first spelt, and its marks' ids, by the entry without its case.
    entries: dict[str, tuple[str, list[str]]] = {}
    for number, mark in enumerate(_marks_in(body)):
        words = " ".join(mark.attrib["data-index"].split())
        mark.set("id", f"indexed-{number}")
        entries.setdefault(words.casefold(), (words, []))[1].append(mark.attrib["id"])
    listed = natsorted(entries.values(), lambda entry: (language.folded(entry[0]), entry[0]))
    for index in indexes:
        for initial, group in groupby(listed, lambda entry: language.initial_of(entry[0])):
            if initial:
                SubElement(index, "p", {"class": "initial head"}).text = initial
            for words, ids in group:
                line = SubElement(index, "p", {"class": "indexed"})
                line.text = f"{words}, "
                SubElement(line, "span", {"data-pages": " ".join(ids)}).text = "00"


def _marks_in(body: Element) -> Iterator[Element]:
    """Yield the marks. One whose words are blacked out has nothing to look up."""
    for mark in body.iterfind(".//*[@data-index]"):
        if (words := mark.attrib["data-index"].strip()) and BLOCKS not in words:
            yield mark
