"""Load the checked props of a `kind: props` file, with their portraits."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spypress.base.document import PropSheets
from spypress.base.pictures import Picture, load_picture
from spypress.base.problems import Refusal
from spypress.base.reach import real
from spypress.base.text import place_of
from spypress.compose.props import as_prop, prop_labels, sheets_of
from spypress.loading.loader import Loader
from spypress.loading.sources import Source
from spypress.model.game import AnyGame, Content
from spypress.model.prop_kinds import EXAMPLE, MOST_PROPS, PropsFile, read_prop
from spypress.read.art_values import is_inline_svg
from spypress.read.schema import validate
from spypress.read.tree import Fields, Items, Node, locate


@dataclass(frozen=True)
class LoadedProps:
    game: AnyGame
    sheets: PropSheets
    paper: str | None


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
                if typed := read_prop(tree, content.context):
                    props.append(
                        as_prop(typed, partial(_load_picture, loader, content, source.path))
                    )
        _refuse_too_many(sum(prop.fields["copies"] or 1 for prop in props), source.tree)
        sheets = sheets_of(game, file.title or prop_labels(game).say("titles.public"), props)
    return LoadedProps(game, sheets, file.paper)


def _listed(tree: Fields) -> list[Node]:
    if not (listed := tree.find("props")):
        hint = f'list them under "props:", {EXAMPLE}'
        raise Refusal("nothing-found", locate(tree, ["props"]), "there are no props here", hint)
    _refuse_too_many(len(listed) if isinstance(listed, Items) else 1, tree)
    return listed if isinstance(listed, Items) else [listed]


def _refuse_too_many(count: int, tree: Fields) -> None:
    if count > MOST_PROPS:
        message, hint = f"there are {count:,} props here", f"the limit is {MOST_PROPS} a file"
        raise Refusal("over-limit", locate(tree, ["props"]), message, hint)


def _load_picture(
    loader: Loader, content: Content, beside: Path, name: str, pixels: int
) -> Picture | None:
    if is_inline_svg(name):
        return content.library.picture(name, pixels)
    loader.inputs.add(real(file := loader.reach.follow(name, beside)))
    return load_picture(file, place_of(name), pixels)
