"""A zine's live blocks: each call is answered from the games, under the zine's rules and seed."""

import os
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spypress.art.face_spec import parse_face
from spypress.art.icons import find_icon
from spypress.base.document import Page
from spypress.base.eras import ERAS
from spypress.base.pictures import Framing, Picture, load_picture, picture_from
from spypress.base.problems import Place, Refusal, WrongCall, closest, quoted, suggest
from spypress.base.reach import MEGABYTE, real, shown
from spypress.base.seeds import MOST_SEED, digest
from spypress.base.text import Text, keyword
from spypress.compose import blocks
from spypress.compose.cards import cards_of
from spypress.compose.sheets import sheet_of
from spypress.games.registry import blocks_of
from spypress.loading.agents import load_agent
from spypress.loading.sources import game_of, read_sources
from spypress.model.dealer import Dealer
from spypress.model.files import Night
from spypress.model.game import AnyGame
from spypress.model.people import likely_face
from spypress.read.art_values import is_inline_svg
from spypress.read.library import Entry
from spypress.zine.blocks.adventures import AdventureBlocks
from spypress.zine.blocks.arguments import BlockArguments
from spypress.zine.blocks.sources import BlockSources
from spypress.zine.leaf import Form
from spypress.zine.manifest import NO_GAME
from spypress.zine.manuscript import BREAKS, INDEX, Block, Call, Cards, Credits
from spypress.zine.vault import Vault

MOST_COUNTED = 999
MOST_EMBEDDED_MEGABYTES = 40
# Enough for a spread and its bleed at 300 ppi, of half-size pages and of full ones.
PICTURE_PIXELS = (3600, 5200)
EXAMPLES = {
    "agent": "agent agents/vera.yaml",
    "villain": "villain ID",
    "entry": "entry locations ID",
    "mission": "mission my-mission.yaml cast",
    "props": "props my-props.yaml",
    "odds": "odds GAME",
    "rules": "rules GAME TOPIC",
    "d6": "d6 locations seed=7",
    "d66": "d66 locations",
    "sheet": "sheet GAME NAME",
    "cards": "cards GAME SET",
    INDEX: "index",
}


class LiveBlocks:
    def __init__(self, sources: BlockSources, game: str | None, seed: int, vault: Vault) -> None:
        self._sources, self._loader, self._content = sources, sources.loader, sources.content
        self._seed, self._vault = seed, vault
        self._pixels = PICTURE_PIXELS[sources.form.is_whole_sheet]
        self.adventures = AdventureBlocks(sources)
        self.in_obsidian = vault.is_obsidian
        self.block_names: Sequence[str] = list(EXAMPLES)
        self.games: Sequence[str] = list(self._content.games)
        self.labels = sources.language.labels
        self._pictures: dict[Path | tuple[str, Framing | None], Picture] = {}
        self._missions = 0
        if game and game != NO_GAME:
            sources.credited(game)

    def game_title(self, game: str) -> str:
        return self._sources.credited(game).say(f"games.{game}")

    def credits(self) -> Credits:
        return self._sources.credits()

    def icon(self, name: Text) -> str:
        if keyword(name) == "none":
            return ""
        self._sources.icons.add((icon := find_icon(name)).name)
        return icon.name

    def face(self, name: str, words: Text) -> str:
        parse_face(words)
        return likely_face(self._sources.any_game, name, words)

    def site(self, keys: Text, title: str, colour: str) -> Block:
        return self.adventures.typed_site(keys, title, colour)

    def has_emblem(self, name: str) -> bool:
        return self._content.has_emblem(name)

    def picture(self, reference: Text, source: Path, anywhere: bool = False) -> Picture:
        if is_inline_svg(reference) and (
            drawn := self._content.library.picture(reference, self._pixels)
        ):
            return drawn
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
        makers |= {"mission": self._drawn_mission, "odds": self._odds, "rules": self._quoted_rules}
        makers |= {"sheet": self._sheet, "cards": self._cards, INDEX: self._index}
        makers |= {"props": self.adventures.props}
        if self.adventures.is_named_in(call):
            makers |= {"mission": self.adventures.mission, "cards": self.adventures.cards}
        try:
            block = makers.get(call.name, self._dice)(arguments)
        except WrongCall as wrong:
            raise arguments.refusal("bad-block", str(wrong)) from None
        except Refusal as refusal:
            refusal.place = refusal.place if refusal.place.file else arguments.place
            raise
        arguments.finish()
        if block.whole_pages and self._sources.form in (Form.MINI, Form.PAMPHLET):
            small = "a mini-zine's" if self._sources.form is Form.MINI else "a pamphlet's"
            message = f"::{call.name} needs a larger page than {small}"
            raise arguments.refusal(
                "does-not-fit", message, "remove it, or print this zine as a booklet"
            )
        return block

    def _block(self, *pages: Page, anchor: str = "", whole_pages: bool = False) -> Block:
        """Make a block of a game's own pages, and credit that game."""
        worded, game = [*map(self._sources.with_zine_words, pages)], pages[0].game
        self._sources.credited(game)
        return Block(worded, pages[0].name, anchor, whole_pages, game=game)

    def _block_of_entries(
        self, call: Call, page: Page, name: str, entries: Sequence[Entry], anchor: str
    ) -> Block:
        """Make a block from a list. Only our own entries in it bring any credit."""
        is_ours = self._sources.note_whose(entries)
        if is_ours and (call.game or name not in self._content.shared.lists):
            return self._block(page, anchor=anchor)
        page = self._sources.with_zine_words(replace(page, game=call.colour))
        return Block([page], page.name, anchor)

    def _index(self, arguments: BlockArguments) -> Block:
        context = {"has_heading": bool(arguments.call.heading)}
        return Block([Page("zine/index.html", context, self.labels, arguments.call.colour, INDEX)])

    def _asked_game(self, arguments: BlockArguments) -> AnyGame:
        if arguments.call.game and not (
            arguments.words and closest(arguments.words[0], self.games, 0.8)
        ):
            return self._sources.game(arguments.call.game)
        return self._sources.game(arguments.choice("a game", {name: name for name in self.games}))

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
        game = self._sources.game(owners[name])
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
                    name = self._sources.game(game_of(source, self._content)).id
                    table = Night.model_construct(
                        game=name, house_rules=self._sources.rules.get(name)
                    )
                    members.append(load_agent(loader, source, table, self._content))
        pages = [blocks_of(member.game.id).agent(member.game, member) for member in members]
        if not pages:
            raise arguments.refusal("wrong-kind", f"{quoted(reference)} is not an agent")
        return self._block(*pages, anchor=pages[0].name)

    def _entry(self, arguments: BlockArguments) -> Block:
        game, name, entries = self._list(arguments)
        entry = arguments.choice(f"an id in {name}", {entry.id: entry for entry in entries})
        page = blocks.entry_block(game, name, entry)
        return self._block_of_entries(arguments.call, page, name, [entry], entry.id)

    def _drawn_mission(self, arguments: BlockArguments) -> Block:
        game = self._asked_game(arguments).in_era(arguments.setting("era", ERAS))
        seed = arguments.number("seed", MOST_SEED)
        if seed is None:
            self._missions += 1
            seed = digest(self._seed, self._missions)
        if (draw := blocks_of(game.id).mission) is None:
            raise WrongCall("this game has no missions to draw")
        page = draw(game, Dealer(seed))
        self._sources.has_our_content = True
        return replace(self._block(page, anchor=page.name), spoils=True)

    def _odds(self, arguments: BlockArguments) -> Block:
        game = self._asked_game(arguments)
        dice, penalty, setbacks = (
            arguments.number(key, MOST_COUNTED) for key in ("dice", "penalty", "setbacks")
        )
        return self._block(blocks.odds_block(game, game.odds(dice, penalty or 0, setbacks, False)))

    def _quoted_rules(self, arguments: BlockArguments) -> Block:
        self._sources.has_rules = self._sources.has_our_content = True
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
        title = title or self.labels.first_of(many := f"zine.lists.{name}.many") or game.say(many)
        rolled = dict(zip(rolls, chosen, strict=True))
        page = blocks.dice_block(game, name, title, rolled, printable[show] if show else None)
        return self._block_of_entries(arguments.call, page, name, chosen, title)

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
        if self._sources.form is Form.LARGE_PRINT:
            message = "in large print, this sheet is given only as its words"
            hint = f'for one to write on, run "spypress sheets {game.id} --large-print"'
            self._loader.problems.warning("does-not-fit", arguments.place, message, hint)
        self._sources.has_our_content |= game.id in self._content.bundled_games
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
        self._sources.credited(game.id)
        self._sources.note_cards(chosen)
        return Block([Cards(chosen)], title, f"{name}-cards", whole_pages=True, game=game.id)
