"""The schema of a file of one's own cards."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from spypress.base.paper import CARD_SIZES
from spypress.model.declaration import LayoutName, Name
from spypress.model.files import GameName
from spypress.read.art_values import PictureName
from spypress.read.library import MOST_ENTRIES, Entry
from spypress.read.schema import Model, SavedFile
from spypress.read.values import Id, Many, OneOf, Words

# Several times what the largest card holds.
Passage = Annotated[str, Words(lines=True, most=5_000)]
MOST_FACTS = 50


class OwnCard(Entry):
    id: Id = "card"
    title: Name | None = None
    text: Passage | None = None
    kicker: Name | None = None
    tag: Name | None = None
    foot: Passage | None = None
    facts: Annotated[dict[Name, Passage], Field(max_length=MOST_FACTS)] = {}
    layout: LayoutName | None = None


class OwnBack(Model):
    title: Name | None = None
    picture: PictureName | None = None


def _title_alone(value: object) -> object:
    return {"title": value} if isinstance(value, str) else value


class CardsFile(SavedFile):
    kind: Annotated[str, OneOf("the kind of this file", "cards")] = "cards"
    game: GameName | None = None
    title: Name | None = None
    size: Annotated[str, OneOf("a size of card", *CARD_SIZES)] | None = None
    layout: LayoutName | None = None
    back: Annotated[
        OwnBack, BeforeValidator(_title_alone, json_schema_input_type=OwnBack | str)
    ] = OwnBack.model_construct()
    cards: Annotated[Many[OwnCard], Field(max_length=MOST_ENTRIES)]
