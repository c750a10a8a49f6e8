"""Load the checked props of a `kind: props` file, with their portraits."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from spypress.base.document import PropSheets
from spypress.base.pictures import load_picture
from spypress.base.problems import Refusal
from spypress.base.reach import real
from spypress.base.text import place_of
from spypress.compose.props import Prop, prop_labels, sheets_of
from spypress.loading.loader import Loader
from spypress.loading.sources import Source
from spypress.model.game import AnyGame, Content
from spypress.model.prop_kinds import KINDS, MOST_PROPS, TYPE, PropsFile, prop_model
from spypress.read.schema import Model, validate
from spypress.read.tree import Fields, Items, Node, locate

_EXAMPLE = 'as in "- {type: telegram, text: Come at once.}"'


@dataclass(frozen=True)
class LoadedProps:
    game: AnyGame
    sheets: PropSheets
    paper: str | None


class _Typed(Model):
    type: Annotated[str, TYPE]


def load_props(loader: Loader, source: Source, era: str | None = None) -> LoadedProps:
    """Load a file of props.

    `era` wins over the file's own. With no `game`, props take the first game's colour.
    """
    with loader.problems.stopping_on_error():
        content = loader.content_for(source.tree, source.path)
        file = validate(PropsFile, source.tree.without("props", "packs"), content.context)
        game = content.games[file.game or next(iter(content.games))].in_era(era or file.era)
        props = []
        for tree in _listed(source.tree):
            with loader.problems.catching():
                with loader.problems.stopping_on_error():
                    loaded = _load_prop(loader, content, tree, source.path)
                props += loaded
        _refuse_too_many(sum(prop.fields["copies"] or 1 for prop in props), source.tree)
        sheets = sheets_of(game, file.title or prop_labels(game).say("titles.public"), props)
    return LoadedProps(game, sheets, file.paper)


def _listed(tree: Fields) -> list[Node]:
    if not (listed := tree.find("props")):
        hint = f'list them under "props:", {_EXAMPLE}'
        raise Refusal("nothing-found", locate(tree, ["props"]), "there are no props here", hint)
    _refuse_too_many(len(listed) if isinstance(listed, Items) else 1, tree)
    return listed if isinstance(listed, Items) else [listed]


def _refuse_too_many(count: int, tree: Fields) -> None:
    if count > MOST_PROPS:
        message, hint = f"there are {count:,} props here", f"the limit is {MOST_PROPS} a file"
        raise Refusal("over-limit", locate(tree, ["props"]), message, hint)


def _load_prop(loader: Loader, content: Content, tree: Node, path: Path) -> list[Prop]:
    """Return a list of one prop, or an empty list if there is none here."""
    if tree is None:
        return []  # A dash with nothing after it.
    if not isinstance(tree, Fields):
        hint = f"give each a type and its keys, {_EXAMPLE}"
        raise Refusal("wrong-shape", place_of(tree), "this is not a prop", hint)
    if (kind := validate(_Typed, tree.only("type"), content.context).type) not in KINDS:
        return []
    fields, portrait = dict(validate(prop_model(kind), tree, content.context)), None
    if named := fields.get("portrait"):
        file = loader.reach.follow(named, path)
        loader.inputs.add(real(file))
        portrait = load_picture(file, place_of(named))
    fields["facts"] = list((fields.get("facts") or {}).items())
    place = locate(tree, ["text"]) if fields.get("text") else tree.place
    return [Prop(str(kind), fields, place, portrait)]
