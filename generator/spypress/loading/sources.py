"""Find each saved thing under some paths, and recognise its kind and its game."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from spypress.base.decoding import MOST_MEGABYTES
from spypress.base.problems import Place, Refusal, closest, quoted, suggest
from spypress.base.reach import read_bytes, real, shown
from spypress.base.text import keyword, place_of
from spypress.loading.loader import Loader, refuse_a_crowd
from spypress.loading.packs import MANIFEST, is_pack
from spypress.model.game import Content
from spypress.read.column_uses import ColumnChoices
from spypress.read.endings import DATA_ENDINGS, FLAT_ENDINGS
from spypress.read.schema import refuse_newer_format
from spypress.read.tree import Fields, Items, Node, field_name, fields_at, locate
from spypress.read.yaml_file import read_yaml
from spypress.store.ledger import LEDGER
from spypress.store.swapping import undo_interrupted_write

KINDS = ("agent", "night", "zine", "rules", "pack", "props", "room", "cards", "mission")
# Spreadsheets that we cannot read, and our files as editors and downloads rename them.
_LOOKS_LIKE_OURS = re.compile(
    r"(?i)\.(?:numbers|xlsm|xlsb|xltx|fods|ots|gsheet|x?fdf|yam|ymal|yalm)$"
    r"|\.(?:ya?ml|json|csv|tsv|xlsx?|ods|pdf)(?:\.(?:txt|rtf|docx?|zip|icloud)| ?\(\d+\))$"
)
_OUR_TEXT = re.compile(rb"(?im)^(?:\xef\xbb\xbf)?(?:game|expertise|attributes|motivations): ")
_IN_MANY_KINDS = {"format", "kind", "game", "title", "paper", "era", "packs"}
_ONLY_IN_MISSIONS = (
    "briefing",
    "truth",
    "opening",
    "cast",
    "scenes",
    "countdown",
    "site",
    "orders",
)
_START = 'start from an example: "spypress new agent GAME" or "spypress new night GAME"'


@dataclass(frozen=True)
class Source:
    path: Path
    tree: Fields
    kind: str
    # Found by looking through a folder, rather than named.
    in_folder: bool = False


def read_sources(
    loader: Loader,
    paths: Iterable[Path],
    asked_at: Place | None = None,
    content: Content | None = None,
    night: Source | None = None,
) -> list[Source]:
    """Read each file once, however often it is named. `night` is the one that lists the paths."""
    files: dict[Path, tuple[Path, bool]] = {}
    paths = list(paths)
    for folder in dict.fromkeys(folder for path in paths for folder in real(path).parents):
        undo_interrupted_write(folder)
    for named in paths:
        found = list(files_in(loader, named)) if named.is_dir() else [named]
        loader.inputs |= {real(named)} if named.is_dir() else set()
        for path in found:
            files.setdefault(real(path), (path, path != named))
        if not found:
            message = f"there are no saved files in the folder {quoted(shown(named), 200)}"
            loader.problems.error("nothing-found", asked_at or Place(shown(named)), message, _START)
    loader.inputs |= set(files)
    found_in: dict[Path, list[Source]] = {path: [] for path, _ in files.values()}
    content, count = content or loader.content(), 0
    # Rosters come last, since a night among the files may say what their columns are.
    nights = [night] if night else []
    for path, in_folder in sorted(files.values(), key=lambda found: _is_flat(found[0])):
        with loader.problems.catching():
            if _is_flat(path):
                # The readers of tables take a while to import, and most jobs have no table.
                from spypress.loading.own_cards import is_table_of_cards

                if is_table_of_cards(path, loader.column_choices):
                    unread = fields_at(Place(shown(path), 1, 1), {})
                    found_in[path].append(Source(path, unread, "cards", in_folder))
                    continue
                told = _told_of(loader, path, nights)
                trees: Sequence[Node] = _flat_trees(
                    loader, path, in_folder, asked_at, content, told
                )
            else:
                trees = _yaml_trees(loader, path, asked_at)
            refuse_a_crowd(count := count + len(trees), path)
            for tree in trees:
                with loader.problems.catching():
                    found_in[path].append(_recognise(path, tree, in_folder, content))
            nights += [source for source in found_in[path] if source.kind == "night"]
    return [source for sources in found_in.values() for source in sources]


def _is_flat(path: Path) -> bool:
    return path.suffix.lower() in FLAT_ENDINGS


def _told_of(loader: Loader, roster: Path, nights: Sequence[Source]) -> ColumnChoices:
    """Return what the nights that list a roster say of its columns, and then the command line."""
    keys: dict[str, str] = {}
    for night in nights:
        said, agents = night.tree.find("columns"), night.tree.find("agents")
        for name in agents if isinstance(agents, Items) else [agents]:
            # What is wrong with a night is reported when the night is checked.
            with suppress(Refusal):
                if isinstance(said, Fields) and isinstance(name, str):
                    listed = real(loader.reach.follow(name, night.path))
                    if real(roster).is_relative_to(listed):
                        keys |= {k: v for k, v in said.items() if isinstance(v, str)}
    return replace(loader.column_choices, keys=keys | dict(loader.column_choices.keys))


def files_in(loader: Loader, folder: Path) -> Iterator[Path]:
    """Yield saved files at any depth, but none in hidden folders or in our own output."""
    undo_interrupted_write(folder)
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")):
            continue
        with loader.problems.catching():
            if path.is_dir():
                if is_pack(path):
                    if (path / MANIFEST).is_file():
                        yield path / MANIFEST
                elif path.is_symlink():
                    _passed_over(loader, path, "it is a link to a folder", "name it by itself")
                elif not (path / LEDGER).exists():
                    yield from files_in(loader, path)
            elif path.suffix.lower() in (*DATA_ENDINGS, *FLAT_ENDINGS) and not path.name.endswith(
                "-deck.json"
            ):
                yield loader.reach.confine(path, Place(shown(path)))
            elif _looks_like_ours(loader, path):
                hint = "save an agent as plain text ending in .yaml, and a roster as .xlsx or .csv"
                _passed_over(loader, path, "files with this ending are not read", hint)


def _looks_like_ours(loader: Loader, path: Path) -> bool:
    if path.suffix.lower() in ("", ".txt") and not _LOOKS_LIKE_OURS.search(path.name):
        with suppress(Refusal):
            data = read_bytes(loader.reach.confine(path, Place(shown(path))), 1)
            return bool(_OUR_TEXT.search(data))
    return bool(_LOOKS_LIKE_OURS.search(path.name))


def _passed_over(loader: Loader, path: Path, why: str, hint: str) -> None:
    loader.problems.warning("unread-file", Place(shown(path)), f"passed over: {why}", hint)


def _flat_trees(
    loader: Loader,
    path: Path,
    in_folder: bool,
    asked_at: Place | None,
    content: Content,
    told: ColumnChoices,
) -> list[Fields]:
    from spypress.loading.rosters import read_flat
    from spypress.read.tables import NotOurs

    try:
        return read_flat(loader, path, content, asked_at, told)
    except NotOurs as other:
        if not in_folder:
            raise
        message = f"passed over: {other.message}"
        loader.problems.warning("unread-file", other.place, message, other.hint)
        return []


def _yaml_trees(loader: Loader, path: Path, asked_at: Place | None) -> list[Node]:
    loader.read_as.setdefault(real(path), read_bytes(path, MOST_MEGABYTES, asked_at))
    documents = read_yaml(path, loader.problems, asked_at)
    trees = [tree for d in documents for tree in (d if isinstance(d, Items) else [d])]
    if not trees:
        raise Refusal("empty-file", Place(shown(path), 1, 1), "this file is empty", _START)
    return trees


def _recognise(path: Path, tree: Node, in_folder: bool, content: Content) -> Source:
    if not isinstance(tree, Fields):
        hint = 'write lines such as "name: Vera", with a space after the colon'
        raise Refusal("wrong-shape", place_of(tree), "this is not a set of keys and values", hint)
    refuse_newer_format(tree)
    if isinstance(typed := tree.find("kind"), str):
        if keyword(typed) not in KINDS:
            raise Refusal(
                "wrong-kind",
                place_of(typed),
                f"{quoted(typed)} is not a kind of file",
                suggest(typed, KINDS),
            )
        return Source(path, tree, keyword(typed), in_folder)
    if path.name == MANIFEST:
        return Source(path, tree, "pack", in_folder)
    if tree.key("chapters") is not None:
        return Source(path, tree, "zine", in_folder)
    if any(map(tree.key, _ONLY_IN_MISSIONS)):
        return Source(path, tree, "mission", in_folder)
    games = content.games.values()
    if _holds_cards(tree) or tree.key("props") is not None:
        of_nights = {key for game in games for key in game.night_keys.model_fields} - _IN_MANY_KINDS
        # In a night, a list of props or cards is then an error at its key.
        if any(field_name(key) in of_nights for key in tree):
            return Source(path, tree, "night", in_folder)
        return Source(path, tree, "cards" if _holds_cards(tree) else "props", in_folder)
    kind = _best_match(
        tree,
        {
            "agent": [key for game in games for key in game.agent_model.model_fields],
            "night": [key for game in games for key in game.night_keys.model_fields],
            "rules": [
                "game",
                "format",
                "house_rules",
                *(k for g in games for k in g.house_rules_model.model_fields),
            ],
        },
    )
    if kind is None and isinstance(tree.find("house_rules"), Fields):
        kind = "rules"
    if kind is None:
        hint = f'add "kind:" with one of {", ".join(KINDS)}, or {_START}'
        raise Refusal("unclear-kind", tree.place, "it is not clear what kind of file this is", hint)
    return Source(path, tree, kind, in_folder)


def _holds_cards(tree: Fields) -> bool:
    """Say whether this is a file of cards, or one card of a bare list."""
    return isinstance(tree.find("cards"), Items) or all(map(tree.key, ("title", "text")))


def game_of(source: Source, content: Content) -> str:
    """Return the game that the file names or, for an agent, the one that its keys belong to."""
    typed = source.tree.find("game")
    if isinstance(typed, str):
        games = content.vocabulary("game")
        if name := games.look_up(typed) or closest(typed, content.games):
            return name  # A near miss is reported along with the file's other problems.
    keys = {name: list(game.agent_model.model_fields) for name, game in content.games.items()}
    if source.kind == "agent" and (name := _best_match(source.tree, keys)):
        return name
    hint = f'write "game:" with one of {", ".join(content.games)}, or add the pack that has it'
    message = (
        f"{quoted(typed)} is not a game that spypress knows"
        if isinstance(typed, str)
        else '"game" is missing'
    )
    raise Refusal("unclear-game", locate(source.tree, ["game"]), message, hint)


def _best_match(tree: Fields, keys_by_choice: dict[str, list[str]]) -> str | None:
    scores = {
        choice: sum(field_name(key) in keys for key in tree)
        for choice, keys in keys_by_choice.items()
    }
    best, second = sorted(scores, key=lambda choice: -scores[choice])[:2]
    return best if scores[best] > scores[second] else None
