"""A zine's live blocks: each call is answered from the games, under the zine's rules and seed."""

import os
from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from spypress.base.document import Page
from spypress.base.eras import ERAS
from spypress.base.labels import Labels
from spypress.base.pictures import Framing, Picture, load_picture, picture_from
from spypress.base.problems import Place, Refusal, WrongCall, closest, quoted, suggest
from spypress.base.reach import MEGABYTE, real, shown
from spypress.base.seeds import MOST_SEED, digest
from spypress.base.text import Text, in_words, keyword
from spypress.compose import blocks
from spypress.compose.blocks import front_of, outcomes
from spypress.compose.cards import cards_of
from spypress.compose.sheets import sheet_of
from spypress.games.registry import blocks_of
from spypress.loading.agents import load_agent
from spypress.loading.loader import Loader
from spypress.loading.sources import game_of, read_sources
from spypress.model.dealer import Dealer
from spypress.model.files import HouseRules, Night
from spypress.model.game import AnyGame, Content
from spypress.read.library import Entry
from spypress.zine.manifest import NO_GAME
from spypress.zine.manuscript import BREAKS, Block, Call
from spypress.zine.vault import Vault

T = TypeVar("T")


class BlockArguments:
    def __init__(self, call: Call, example: str) -> None:
        self.call, self.place, self._example = call, call.name.place, example
        self.words, self.settings = list(call.words), dict(call.settings)
        self._known: list[str] = []

    def refusal(self, code: str, message: str, hint: str | None = None) -> Refusal:
        return Refusal(code, self.place, message, hint or f'write it like "::{self._example}"')

    def word(self, noun: str) -> Text:
        if not self.words:
            raise self.refusal("bad-block", f"::{self.call.name} needs {noun}")
        return self.words.pop(0)

    def choice(self, noun: str, choices: Mapping[str, T]) -> T:
        if not self.words:
            raise self.refusal(
                "bad-block", f"::{self.call.name} needs {noun}", suggest("", choices)
            )
        typed = self.words.pop(0)
        if keyword(typed) not in choices:
            raise self.refusal(
                "unknown-name", f"{quoted(typed)} is not {noun}", suggest(typed, choices)
            )
        return choices[keyword(typed)]

    def choices(self, noun: str, choices: Mapping[str, T]) -> list[T]:
        """Return all the words that are left."""
        return [self.choice(noun, choices) for _ in list(self.words)]

    def setting(self, key: str, among: Iterable[str] | None = None) -> str | None:
        self._known.append(key)
        if (typed := self.settings.pop(key, None)) is None or among is None:
            return typed
        if keyword(typed) not in (choices := list(among)):
            raise self.refusal(
                "bad-value", f"{key} cannot be {quoted(typed)} here", suggest(typed, choices)
            )
        return keyword(typed)

    def number(self, key: str, most: int) -> int | None:
        if (typed := self.setting(key)) is None:
            return None
        if not typed.isdecimal() or len(typed) > len(str(most)) or int(typed) > most:
            hint = f"use a whole number from 0 to {most}"
            raise self.refusal("bad-value", f"{key} cannot be {quoted(typed)}", hint)
        return int(typed)

    def finish(self) -> None:
        for key in self.settings:
            message = f"::{self.call.name} has no setting {quoted(key)}"
            raise self.refusal("unknown-key", message, suggest(key, self._known))
        for word in self.words:
            raise self.refusal("bad-block", f"::{self.call.name} has no use for {quoted(word)}")


MOST_COUNTED = 999
MOST_EMBEDDED_MEGABYTES = 40
EXAMPLES = {
    "agent": "agent agents/vera.yaml",
    "villain": "villain ID",
    "entry": "entry locations ID",
    "mission": "mission GAME seed=7",
    "odds": "odds GAME",
    "rules": "rules GAME TOPIC",
    "d6": "d6 locations seed=7",
    "d66": "d66 locations",
    "sheet": "sheet GAME NAME",
    "cards": "cards GAME SET",
}


class LiveBlocks:
    def __init__(
        self,
        loader: Loader,
        content: Content,
        rules: Mapping[str, HouseRules],
        game: str | None,
        seed: int,
        mini: bool,
        vault: Vault,
        pixels: int,
    ) -> None:
        """Prepare to supply one zine's blocks.

        `pixels` is the longest side of a picture that is kept.
        """
        self._loader, self._content, self._rules = loader, content, rules
        self._seed, self._mini, self._vault, self._pixels = seed, mini, vault, pixels
        self.in_obsidian = vault.is_obsidian
        self.block_names: Sequence[str] = list(EXAMPLES)
        self.games: Sequence[str] = list(content.games)
        self._own = {f"zine.{key}": text for key, text in content.library.labels("zine").items()}
        self.labels = Labels({**content.labels.texts, **self._own})
        self._played: dict[str, AnyGame] = {}
        self._pictures: dict[Path | tuple[str, Framing | None], Picture] = {}
        self._missions = 0
        self._has_rules = False
        for name in [] if game == NO_GAME else [game] if game else self.games:
            self._game(name)

    def _game(self, name: str) -> AnyGame:
        if name not in self._played:
            self._played[name] = self._loader.game(
                name, self._rules.get(name), content=self._content
            )
        return self._played[name]

    def game_title(self, game: str) -> str:
        return self._game(game).say(f"games.{game}")

    def credits(self) -> list[str]:
        lines = []
        for game in (self._played[name] for name in self.games if name in self._played):
            ruled = "; ".join([*game.house_rule_words(), *game.own_rule_words()])
            rules = f" {game.say('house-rules', rules=ruled)}" if ruled else ""
            lines.append(game.say("credit") + rules)
        return [*lines, self.labels.say("ours")] if self._has_rules else lines

    def has_emblem(self, name: str) -> bool:
        return self._content.has_emblem(name)

    def picture(self, reference: Text, source: Path, anywhere: bool = False) -> Picture:
        beside = source.parent / reference.replace("\\", "/")
        if anywhere and not os.path.isfile(beside) and (found := self._vault.find(reference)):  # noqa: PTH113
            path = self._loader.reach.confine(found[0], reference.place)
            if found[1:]:
                message = f"{quoted(reference)} could be {shown(found[0])} or {shown(found[1])}"
                hint = "the first is used; to choose, give its folder too"
                self._loader.problems.warning("ambiguous-link", reference.place, message, hint)
        else:
            path = self._loader.reach.follow(reference, source)
        self._loader.inputs.add(real(path))
        if real(path) not in self._pictures:
            self._pictures[real(path)] = load_picture(
                path, reference.place, self._pixels, self._loader.problems
            )
        return self._pictures[real(path)]

    def embedded_picture(self, base64: str, place: Place, framing: Framing | None) -> Picture:
        if len(base64) * 3 / 4 > MOST_EMBEDDED_MEGABYTES * MEGABYTE:
            message = f"this picture is over {MOST_EMBEDDED_MEGABYTES} MB"
            raise Refusal("over-limit", place, message, "use a smaller copy")
        if (key := (base64, framing)) not in self._pictures:
            whole = base64.replace("=", "")
            data = b64decode(whole[: len(whole) - (len(whole) % 4 == 1)] + "==")
            problems = self._loader.problems
            self._pictures[key] = picture_from(data, "this", place, self._pixels, problems, framing)
        return self._pictures[key]

    def dice_rows(self, dice: Text, count: int) -> list[str]:
        return blocks.rolls_for(dice, count, "add or remove rows")

    def block(self, call: Call) -> Block:
        if call.name not in EXAMPLES:
            message = f"there is no live block {quoted(call.name)}"
            raise Refusal(
                "unknown-name",
                call.name.place,
                message,
                suggest(call.name, [*EXAMPLES, *BREAKS]),
            )
        arguments = BlockArguments(call, EXAMPLES[call.name])
        makers = {"agent": self._agent, "villain": self._entry, "entry": self._entry}
        makers |= {"mission": self._mission, "odds": self._odds, "rules": self._quoted_rules}
        makers |= {"sheet": self._sheet, "cards": self._cards}
        try:
            block = makers.get(call.name, self._dice)(arguments)
        except WrongCall as wrong:
            raise arguments.refusal("bad-block", str(wrong)) from None
        except Refusal as refusal:
            refusal.place = refusal.place if refusal.place.file else arguments.place
            raise
        arguments.finish()
        if block.whole_pages and self._mini:
            message = f"::{call.name} needs a larger page than a mini-zine's"
            raise arguments.refusal(
                "does-not-fit", message, "remove it, or print this zine as a booklet"
            )
        return block

    def _block(self, *pages: Page, anchor: str = "", whole_pages: bool = False) -> Block:
        worded = [
            replace(page, labels=Labels({**page.labels.texts, **self._own}, page.labels.values))
            for page in pages
        ]
        return Block(worded, pages[0].name, anchor, whole_pages)

    def _asked_game(self, arguments: BlockArguments) -> AnyGame:
        if arguments.call.game and not (
            arguments.words and closest(arguments.words[0], self.games, 0.8)
        ):
            return self._game(arguments.call.game)
        return self._game(arguments.choice("a game", {name: name for name in self.games}))

    def _list(self, arguments: BlockArguments) -> tuple[AnyGame, str, list[Entry]]:
        """Find the list that a block names.

        Of two games' lists with one name, it is the chapter's game's.
        """
        usual = arguments.call.game or self.games[0]
        owners = {listed.name: game.id if game else usual for game, listed in self._content.lists()}
        owners |= dict.fromkeys(self._content.games[usual].declarations.lists, usual)
        name = "villains"
        if arguments.call.name != "villain":
            name = arguments.choice("a list of content", {name: name for name in owners})
        game = self._game(owners[name])
        return game, name, game.entries_of_any_era(name)

    def _agent(self, arguments: BlockArguments) -> Block:
        loader, members = self._loader, []
        reference = Text(
            " ".join([arguments.word("an agent's file"), *arguments.words]), arguments.place
        )
        arguments.words.clear()
        with loader.problems.stopping_on_error():
            path = loader.reach.follow(reference, arguments.call.source)
            for source in read_sources(loader, [path], arguments.place):
                if source.kind == "agent":
                    name = self._game(game_of(source, self._content)).id
                    table = Night.model_construct(game=name, house_rules=self._rules.get(name))
                    members.append(load_agent(loader, source, table, self._content))
        pages = [blocks_of(member.game.id).agent(member.game, member) for member in members]
        if not pages:
            raise arguments.refusal("wrong-kind", f"{quoted(reference)} is not an agent")
        return self._block(*pages, anchor=pages[0].name)

    def _entry(self, arguments: BlockArguments) -> Block:
        game, name, entries = self._list(arguments)
        entry = arguments.choice(f"an id in {name}", {entry.id: entry for entry in entries})
        return self._block(blocks.entry_block(game, name, entry), anchor=entry.id)

    def _mission(self, arguments: BlockArguments) -> Block:
        game = self._asked_game(arguments).in_era(arguments.setting("era", ERAS))
        seed = arguments.number("seed", MOST_SEED)
        if seed is None:
            self._missions += 1
            seed = digest(self._seed, self._missions)
        if (draw := blocks_of(game.id).mission) is None:
            raise WrongCall("this game has no missions to draw")
        page = draw(game, Dealer(seed))
        return self._block(page, anchor=page.name)

    def _odds(self, arguments: BlockArguments) -> Block:
        game = self._asked_game(arguments)
        dice, penalty, setbacks = (
            arguments.number(key, MOST_COUNTED) for key in ("dice", "penalty", "setbacks")
        )
        return self._block(blocks.odds_block(game, game.odds(dice, penalty or 0, setbacks, False)))

    def _quoted_rules(self, arguments: BlockArguments) -> Block:
        self._has_rules = True
        game = self._asked_game(arguments)
        if (own := blocks_of(game.id)).rules is None:
            raise WrongCall("this game has no summaries of its rules")
        return self._block(own.rules(game, arguments.choice("a topic", {t: t for t in own.topics})))

    def _dice(self, arguments: BlockArguments) -> Block:
        (game, name, entries), dice = self._list(arguments), arguments.call.name
        by_id = {entry.id: entry for entry in entries}
        printable = {
            keyword(key): key for entry in entries for key in blocks.texts_of(game, name, entry)
        }
        show, title = arguments.setting("show", printable), arguments.setting("title")
        named = arguments.choices(f"an id in {name}", by_id)
        chosen = named or game.in_era(arguments.setting("era", ERAS)).entries(name)
        for key, field in game.declarations.lists[name].fields.items():
            sorts = not (field.is_prose or field.many or field.by or field.hidden)
            values = {str(getattr(entry, key)): None for entry in entries if sorts}
            if values and (wanted := arguments.setting(key, values)):
                chosen = [entry for entry in chosen if str(getattr(entry, key)) == wanted]
        if (seed := arguments.number("seed", MOST_SEED)) is not None:
            chosen = Dealer(seed).draw(name, chosen, len(blocks.outcomes(dice)))
        arguments.finish()
        if not named and len(chosen) > (rows := blocks.most_rows(dice, len(chosen))):
            # Lists grow from release to release, at their ends, so this keeps a table as it was.
            message = f"a {dice} table has room for the first {rows} of these {len(chosen)}"
            hint = 'to choose, name the ids that you want, or add "seed=1" to draw them'
            self._loader.problems.warning("dice-table", arguments.place, message, hint)
            chosen = chosen[:rows]
        remedy = 'name the ids that you want, or add "seed=1" to draw from a longer list'
        rolls = blocks.rolls_for(dice, len(chosen), remedy)
        title = title or self._own.get(many := f"zine.lists.{name}.many") or game.say(many)
        rolled = dict(zip(rolls, chosen, strict=True))
        page = blocks.dice_block(game, name, title, rolled, printable[show] if show else None)
        return self._block(page, anchor=title)

    def _sheet(self, arguments: BlockArguments) -> Block:
        game = self._asked_game(arguments)
        sheets = {
            sheet.template or name: name
            for name, sheet in game.declarations.sheets.items()
            if sheet.in_zines and not sheet.kit_only
        }
        called = arguments.choice("a sheet for the small page", {name: name for name in sheets})
        page = sheet_of(game, sheets[called])
        page = replace(page, context={**page.context, "small": True})
        return self._block(page, anchor=f"{called}-sheet", whole_pages=True)

    def _cards(self, arguments: BlockArguments) -> Block:
        sets = (game := self._asked_game(arguments)).declarations.cards
        name = arguments.choice("a set of cards", {name: name for name in sets})
        cards = cards_of(game.in_era(arguments.setting("era", ERAS)), name)
        by_name = {keyword(card.front.name): card for card in cards}
        if not (chosen := arguments.choices(f"a card in {name}", by_name) or cards):
            raise arguments.refusal(
                "empty-list", f'the set "{name}" is empty', "a pack has removed all its entries"
            )
        title = self.labels.say("zine.cards.title", name=game.say(f"sets.{name}.back"))
        return Block([tuple(chosen)], title, f"{name}-cards", whole_pages=True)


@dataclass(frozen=True)
class Insertable:
    """A live block that can be typed into a chapter.

    `kind` is the block's name. `game` is None for what the games share.
    """

    kind: str
    game: str | None
    title: str
    line: str


def insertable_blocks(content: Content) -> list[Insertable]:
    """List every block but `::agent`, which takes a file."""
    found = [block for game in content.games.values() for block in _of_game(game)]
    # As in a chapter with no game, the last list of a name is meant, or the first game's.
    first = next(iter(content.games.values()))
    owners = {listed.name: game for game, listed in content.lists()}
    for name, owner in owners.items():
        game = first if owner is None or name in first.declarations.lists else owner
        found += _of_list(game, name, game.id if owner else None)
    return found


def _of_game(game: AnyGame) -> Iterator[Insertable]:
    own, printables = blocks_of(game.id), game.declarations
    sheets = (
        sheet.template or name
        for name, sheet in printables.sheets.items()
        if sheet.in_zines and not sheet.kit_only
    )
    calls = [
        *([("mission", "seed=1")] if own.mission else []),
        *([("odds", "")] if own.topics else []),
        *(("rules", topic) for topic in own.topics),
        *(("sheet", name) for name in sheets),
        *(("cards", name) for name in printables.cards),
    ]
    for kind, word in calls:
        title = in_words(kind if kind in ("mission", "odds") else word)
        yield Insertable(kind, game.id, title, f"::{kind} {game.id} {word}".strip())


def _of_list(game: AnyGame, name: str, owner: str | None) -> Iterator[Insertable]:
    for dice in ("d6", "d66"):
        if len(game.entries(name)) >= len(outcomes(dice)):
            yield Insertable(dice, owner, in_words(name), f"::{dice} {name} seed=1")
    for entry in game.entries_of_any_era(name):
        title = front_of(game, name, entry).title or in_words(entry.id)
        yield Insertable("entry", owner, title, f"::entry {name} {entry.id}")
