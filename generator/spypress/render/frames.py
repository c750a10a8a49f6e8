"""Lay out what many cards have in common only once.

A template marks it `data-shared`. It must keep its room when emptied, by a set height or by being
placed absolutely. It is taken out of each card, set on one further page, and drawn back in.

A card that `follows_its_like` may leave it empty and say `data-shared="again"`, which spares
parsing it. It then has the frame of the card before.
"""

from copy import copy, deepcopy
from xml.etree.ElementTree import Element, tostring


def take_out_frames(body: Element) -> dict[int, int]:
    """Append the frames to `body`. Returns the page of each card's frame, by the card's page."""
    frames: dict[bytes, int] = {}
    frame_of: dict[int, int] = {}
    for number, article in enumerate(list(body)):
        if not (shared := article.findall(".//*[@data-shared]")):
            continue
        if number - 1 in frame_of and any(
            element.get("data-shared") == "again" for element in shared
        ):
            frame_of[number] = frame_of[number - 1]
        else:
            if (key := b"".join(map(_markup, shared))) not in frames:
                frames[key] = len(body)
                body.append(_only_shared(article))
            frame_of[number] = frames[key]
        for element in shared:
            element.text, element[:] = None, []
    return frame_of


def _markup(element: Element) -> bytes:
    alone = copy(element)
    alone.tail = None
    return tostring(alone)


def _only_shared(article: Element) -> Element:
    frame = deepcopy(article)
    shown = dict.fromkeys(frame.iterfind(".//*[@data-shared]"), "visible")
    for element, visibility in {frame: "hidden", **shown}.items():
        element.set("style", f"{element.get('style', '')}; visibility: {visibility}")
    return frame
