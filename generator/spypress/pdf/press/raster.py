"""Draw a PDF's pages as RGB pictures, and make Tabletop Simulator's files from them."""

import json
from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageOps

from spypress.base.paper import Target
from spypress.pdf.press.imposition import Faces


def pictures(pdfs: Sequence[bytes], ppi: float) -> Iterator[Image.Image]:
    for data in pdfs:
        with pdfium.PdfDocument(data) as pdf:
            yield from (_drawn(page, ppi) for page in pdf)


def page_as_picture(data: bytes, number: int, ppi: float) -> Image.Image:
    with pdfium.PdfDocument(data) as pdf:
        return _drawn(pdf[number], ppi)


def _drawn(page: Any, ppi: float) -> Image.Image:
    # Drawn by hand because `render` rounds up, and vendors count pixels.
    width, height = (round(side * ppi / 72) for side in page.get_size())
    bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture


def without_blank_foot(picture: Image.Image) -> Image.Image:
    *_, bottom = ImageOps.invert(picture).getbbox() or (picture.height,)
    return picture.crop((0, 0, picture.width, bottom))


def as_png(picture: Image.Image, ppi: float) -> bytes:
    picture.save(out := BytesIO(), "PNG", dpi=(ppi, ppi), compress_level=3)
    return out.getvalue()


# The game's import dialogue takes no grid smaller than this either way.
LEAST_GRID = 2
PILES_APART = 3


def tabletop_files(
    faces: Faces, names: Sequence[str], title: str, stem: Path, target: Target
) -> dict[str, bytes]:
    """Make the files for one stack.

    Cards that share a back make one pile. The object finds its pictures beside `stem`.
    """
    pixels = min(
        target.most_pixels // target.columns,
        int(target.most_pixels / target.rows * faces.size.width / faces.size.height),
    )
    ppi = pixels * 25.4 / faces.size.width
    drawn, files, piles = (
        list(pictures(faces.pdfs, ppi)),
        dict[str, bytes](),
        list[dict[str, Any]](),
    )
    # The last slot of every sheet stays empty, for the hidden card.
    most, number = target.columns * target.rows - 1, 0

    def keep(name: str, picture: Image.Image) -> str:
        files[f"{stem.name}-{name}.png"] = as_png(picture, ppi)
        return f"file:///{stem.absolute().as_posix().lstrip('/')}-{name}.png"

    for back in dict.fromkeys(back for _, back in faces.pages):
        back_url = keep(f"back-{len(piles) + 1}" if piles else "back", drawn[back])
        pile, cards, sheets = [at for at, (_, b) in enumerate(faces.pages) if b == back], [], {}
        for start in range(0, len(pile), most):
            number, batch = number + 1, pile[start : start + most]
            sheet, columns, rows = _sheet(
                [drawn[faces.pages[at][0]] for at in batch], target.columns
            )
            sheets[str(number)] = {
                "FaceURL": keep(f"sheet-{number}", sheet),
                "BackURL": back_url,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            own = {str(number): sheets[str(number)]}
            cards += [
                _object("Card", names[at], len(piles), CardID=number * 100 + slot, CustomDeck=own)
                for slot, at in enumerate(batch)
            ]
        ids = [card["CardID"] for card in cards]
        deck = _object(
            "DeckCustom", title, len(piles), DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards
        )
        piles.append(deck if len(cards) > 1 else cards[0])
    files[f"{stem.name}-tts.json"] = json.dumps(
        {"SaveName": title, "ObjectStates": piles}, indent=1
    ).encode()
    return files


def _sheet(cards: Sequence[Image.Image], most_columns: int) -> tuple[Image.Image, int, int]:
    columns = max(min(len(cards), most_columns), LEAST_GRID)
    rows = max(ceil((len(cards) + 1) / columns), LEAST_GRID)
    width, height = cards[0].size
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, card in enumerate(cards):
        sheet.paste(card, (slot % columns * width, slot // columns * height))
    return sheet, columns, rows


def _object(kind: str, name: str, pile: int, **more: object) -> dict[str, Any]:
    face_down = {
        "posX": pile * PILES_APART,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180,
    }
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
        **more,
    }
