"""The live blocks that print the writer's own files: missions, props and cards; and typed sites."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spypress.base.bars import MARK, barred_for_good
from spypress.base.document import Card, Page
from spypress.base.document import Piece as PropPiece
from spypress.base.labels import Labels
from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.reach import real
from spypress.base.text import Text, keyword, place_of, slug, unmarked
from spypress.compose import mission_blocks
from spypress.compose.entries import icons_in
from spypress.compose.mission_cards import cards_in_set
from spypress.compose.own_cards import own_stack
from spypress.compose.props import props_of_mission, sheets_of
from spypress.games.registry import blocks_of
from spypress.loading.missions import listed_mission, listed_missions, load_mission, names_a_file
from spypress.loading.own_cards import load_own_cards
from spypress.loading.props import load_props
from spypress.loading.sources import Source, read_sources
from spypress.model.game import AnyGame
from spypress.model.missions import Mission, public_part, texts_in, with_prose
from spypress.model.sites import Site, plan_of
from spypress.model.slots import filled
from spypress.read.endings import DATA_ENDINGS
from spypress.read.schema import validate
from spypress.read.tree import Fields
from spypress.read.yaml_file import documents_in
from spypress.zine.blocks.arguments import BlockArguments
from spypress.zine.blocks.sources import BlockSources
from spypress.zine.leaf import Form
from spypress.zine.manuscript import COLOPHON_HERE, Block, Call, Cards, Piece, Props
from spypress.zine.syntax import is_mission

OPEN_HANDOUTS, SECRET_HANDOUTS = "handouts", "secret-handouts"
_NEW_PAGE = '<div class="turn"></div>'


class AdventureBlocks:
    def __init__(self, sources: BlockSources) -> None:
        self._sources, self._loader, self._content = sources, sources.loader, sources.content
        # Each mission that was printed whole, with its game and its colour.
        self._whole: list[tuple[AnyGame, Mission, str]] = []
        self._read: dict[Path | str, tuple[AnyGame, Mission]] = {}
        self._as_typed: dict[Path | str, Mission] = {}

    def is_named_in(self, call: Call) -> bool:
        """Say whether a block names a file or a mission, and not a game's own sets or lists."""
        if not call.words:
            return is_mission(call.source)
        return any(map(names_a_file, call.words)) or bool(self._game_listing(call.words[0]))

    def _game_listing(self, name: str) -> str | None:
        games = self._content.games
        return next(
            (game for game in games if keyword(name) in listed_missions(self._content, game)), None
        )

    def _named(self, arguments: BlockArguments, noun: str) -> Path | str:
        """Return the file that a block names, or the id of a listed mission."""
        call, words = arguments.call, arguments.words
        if not words and is_mission(call.source):
            return call.source
        # A file's name may have spaces in it, with no quotes round it.
        length = next((at for at, word in enumerate(words, 1) if Path(word).suffix), 1)
        name = Text(" ".join(arguments.word(noun) for _ in range(length)), arguments.place)
        if names_a_file(name):
            return self._loader.reach.follow(name, call.source)
        if not self._game_listing(name):
            listed = (
                one for game in self._content.games for one in listed_missions(self._content, game)
            )
            hint = suggest(name, listed).followed_by("(a file's name ends in .yaml)")
            raise arguments.refusal("unknown-id", f"there is no mission {quoted(name)}", hint)
        return keyword(name)

    def _source(self, path: Path, arguments: BlockArguments, *kinds: str) -> Source:
        with self._loader.problems.stopping_on_error():
            sources = read_sources(self._loader, [path], arguments.place, self._content)
        if len(sources) != 1 or sources[0].kind not in kinds:
            what = "a mission" if len(kinds) == 1 else f"a mission or a file of {kinds[-1]}"
            raise arguments.refusal("wrong-kind", f"{quoted(path.name)} is not {what}")
        return sources[0]

    def _mission(self, named: Path | str, arguments: BlockArguments) -> tuple[AnyGame, Mission]:
        """Load a mission, in the zine's language. A zine is public, so hidden words stay so."""
        if named not in self._read:
            sources, loader = self._sources, self._loader
            if isinstance(named, Path):
                saved = load_mission(
                    loader, self._source(named, arguments, "mission"), self._content
                )
            else:
                saved = listed_mission(loader, sources.game(str(self._game_listing(named))), named)
            mission, self._as_typed[named] = barred_for_good(saved.value), saved.value
            game = sources.language.spoken_by(sources.credited(mission.game).in_era(mission.era))
            if not sources.note_whose(mission) and mission.author:
                sources.authors[unmarked(filled(game, mission).title)] = unmarked(mission.author)
            sources.icons.update(icon for text in texts_in(mission) for icon in icons_in(text))
            self._read[named] = game, with_prose(mission, sources.language.typography.applied_to)
        return self._read[named]

    def mission(self, arguments: BlockArguments) -> Block:
        named = self._named(arguments, "a mission's file")
        game, mission = self._mission(named, arguments)
        call, listed = arguments.call, arguments.setting("part") or ""
        words = (word for typed in (*arguments.words, listed) for word in typed.split(","))
        arguments.words = [Text(word, arguments.place) for word in words if word]
        asked = [*dict.fromkeys(arguments.choices("a part of a mission", mission_blocks.PARTS))]
        title, is_whole = unmarked(filled(game, mission).title), not asked
        if is_whole:
            has_title = slug(title, "") in (slug(call.chapter_title, "-"), slug(call.heading, "-"))
            pages = self._whole_mission(game, mission, has_title)
            self._whole.append((game, mission, call.colour))
            self._warn_of_bars(self._as_typed[named])
        else:
            pages = []
            for part in asked:
                if not (found := mission_blocks.pages_of(game, mission, [part])):
                    message = f"{quoted(title)} has no {part}, so nothing is printed for it"
                    self._loader.problems.warning(
                        "empty-list", arguments.place, message, "remove it"
                    )
                pages += found
            if call.heading not in ("", call.chapter_title) and len(asked) == 1:
                pages = [*map(_without_heading, pages)]
        pieces: list[Piece] = [replace(page, game=call.colour) for page in pages]
        if is_whole and self._sources.has_handouts_inside:
            pieces += self._cut_outs(game, mission, call.colour)
        anchor = title if is_whole and not has_title else ""
        spoils = is_whole or not {*asked} <= {*mission_blocks.PUBLIC_PARTS}
        return Block(pieces, title, anchor, game=game.id, flows=True, spoils=spoils)

    def _warn_of_bars(self, typed: Mission) -> None:
        """Name the hidden words in the game master's own text, which her kit would show her."""
        handed_over = {*texts_in([public_part(typed), typed.props, typed.cards, typed.orders])}
        for text in texts_in(typed):
            if MARK in text and text not in handed_over:
                message = "words between bars are blacked out here, even for the game master"
                hint = "if whoever runs this mission must know them, take the bars away"
                self._loader.problems.warning("hidden", place_of(text), message, hint)

    def _whole_mission(self, game: AnyGame, mission: Mission, has_title: bool) -> list[Page]:
        if self._sources.form is Form.PAMPHLET and not self._whole:
            return mission_blocks.pamphlet_pages(game, mission, has_title)
        title, *pages = mission_blocks.pages_of(game, mission, mission_blocks.WHOLE)
        if not has_title:
            return [title, *pages]
        return [_without_heading(title), *pages] if mission.blurb else pages

    def props(self, arguments: BlockArguments) -> Block:
        named, colour = self._named(arguments, "a file of props"), arguments.call.colour
        source = (
            self._source(named, arguments, "mission", "props") if isinstance(named, Path) else None
        )
        if source and source.kind == "props":
            pieces = load_props(self._loader, source).sheets.pieces
            return Block([self._props(pieces, colour)])
        game, mission = self._mission(named, arguments)
        if not (props := mission_blocks.told(game, mission).props):
            raise arguments.refusal("empty-list", "this mission has no props", "remove this line")
        return Block([self._props_of(game, props, colour)], game=game.id, spoils=True)

    def _props_of(self, game: AnyGame, props: Sequence[object], colour: str) -> Props:
        return self._props(sheets_of(game, "", props_of_mission(game, props)).pieces, colour)

    def _props(self, pieces: Sequence[PropPiece], colour: str) -> Props:
        def in_the_zine(page: Page) -> Page:
            words = self._sources.language.translated(page.labels.texts, "props")
            return replace(page, game=colour, labels=Labels(words))

        return Props([piece._replace(page=in_the_zine(piece.page)) for piece in pieces])

    def cards(self, arguments: BlockArguments) -> Block:
        named, call = self._named(arguments, "a file of cards"), arguments.call
        is_table = isinstance(named, Path) and named.suffix.lower() not in DATA_ENDINGS
        source = None
        if isinstance(named, Path) and not is_table:
            source = self._source(named, arguments, "mission", "cards")
        if isinstance(named, Path) and (source is None or source.kind == "cards"):
            game = self._sources.game(call.game) if call.game else self._sources.any_game
            saved = load_own_cards(self._loader, named, game)
            owner = saved.value.game or call.game
            stack = own_stack(self._sources.credited(owner) if owner else game, saved)
            name, cards = stack.title, Cards(stack.cards, stack.size)
            if not owner:
                cards = replace(
                    cards, cards=[_of_no_game(card, call.colour) for card in cards.cards]
                )
        else:
            game, mission = self._mission(named, arguments)
            name, cards = unmarked(mission.title), Cards(_cards_of(game, mission))
        if not cards.cards:
            raise arguments.refusal("empty-list", "this mission has no cards", "remove this line")
        self._sources.note_cards(cards.cards, are_hers=True)
        title = self._sources.language.labels.say("zine.cards.title", name=name)
        anchor = f"{named.stem if isinstance(named, Path) else named}-cards"
        return Block([cards], title, anchor, whole_pages=True, spoils=named in self._read)

    def typed_site(self, keys: Text, title: str, colour: str) -> Block:
        problems, place = self._loader.problems, keys.place
        with problems.stopping_on_error():
            # The empty lines give each key the line that it has in the chapter.
            found = documents_in("\n" * (place.line or 0) + keys, place.file or "", problems)
            if len(found) != 1 or not isinstance(found[0], Fields):
                hint = 'write "grid: |" and its rows, and then "rooms:" and "doors:"'
                raise Refusal("wrong-shape", place, "a site is a set of keys", hint)
            site = validate(Site, found[0], self._content.context)
            site = site.replace(title=title or site.title)
            plan_of(site, problems)
        if site.picture:
            self._loader.inputs.add(real(self._content.library.path_of(site.picture)))
        site = with_prose(barred_for_good(site), self._sources.language.typography.applied_to)
        self._sources.icons.update(icon for text in texts_in(site) for icon in icons_in(text))
        game = self._sources.language.spoken_by(self._sources.any_game)
        page = replace(mission_blocks.site_page(game, site), game=colour)
        return Block([page], site.title or "", site.title or "", flows=True, spoils=True)

    def handouts(self) -> dict[str, list[Piece]]:
        """Return the handouts of the missions that were printed whole, under their files' names."""
        files: dict[str, list[Piece]] = {}
        for name, make in (
            (OPEN_HANDOUTS, self._open_handouts),
            (SECRET_HANDOUTS, self._secret_handouts),
        ):
            for pieces in filter(None, (make(*whole) for whole in self._whole)):
                files[name] = [*files[name], _NEW_PAGE, *pieces] if name in files else pieces
        return files

    def _open_handouts(self, game: AnyGame, mission: Mission, colour: str) -> list[Piece]:
        """Make what the players may see from the start."""
        known = public_part(mission)
        # These pages go to the players uncut, so the notes beside the cuts are in the pamphlet.
        known = known.replace(props=[prop.replace(note=None) for prop in known.props])
        pages = mission_blocks.pages_of(game, known, mission_blocks.FOR_PLAYERS)
        columns = 1 if self._sources.form is Form.LARGE_PRINT else 2
        start = f'<div class="columns" style="column-count: {columns}">'
        words: list[Piece] = [start, *(replace(page, game=colour) for page in pages), "</div>"]
        return self._with_cut_outs(words if pages else [], game, known, colour)

    def _secret_handouts(self, game: AnyGame, mission: Mission, colour: str) -> list[Piece]:
        """Make what the game master hands over during play, or to one player alone."""
        plans = [
            replace(page, game=colour, context={**page.context, "fills_page": True})
            for page in mission_blocks.pages_of(game, mission, ["players-plan"])
        ]
        held_back = mission.replace(
            props=[prop for prop in mission.props if not prop.public],
            cards=[card for card in mission.cards if not card.public],
        )
        return self._with_cut_outs(plans, game, held_back, colour)

    def _with_cut_outs(
        self, pages: Sequence[Piece], game: AnyGame, mission: Mission, colour: str
    ) -> list[Piece]:
        """Follow these pages with the colophon, and then with a mission's props and cards."""
        cut_outs = self._cut_outs(game, mission, colour)
        return [*pages, COLOPHON_HERE, *cut_outs] if pages or cut_outs else []

    def _cut_outs(self, game: AnyGame, mission: Mission, colour: str) -> list[Piece]:
        cut_outs: list[Piece] = []
        if props := mission_blocks.told(game, mission).props:
            cut_outs.append(self._props_of(game, props, colour))
        if cards := _cards_of(game, mission):
            self._sources.note_cards(cards, are_hers=True)
            cut_outs.append(Cards(cards, has_backs=False))
        return cut_outs


def _without_heading(page: Page) -> Page:
    return replace(page, context={**page.context, "heading": ""})


def _cards_of(game: AnyGame, mission: Mission) -> list[Card]:
    """Make a mission's own cards, and its orders, by their numbers."""
    cards = cards_in_set(game, "cards-of-mission", mission_blocks.told(game, mission).cards)
    return [*cards, *blocks_of(game.id).orders(game, mission_blocks.told(game, mission))]


def _of_no_game(card: Card, colour: str) -> Card:
    """Give a card the zine's colour, and a back with no game's emblem or name."""
    context = {**card.back.context, "emblem": "plain", "of_no_game": True}
    back = replace(card.back, game=colour, context=context)
    return replace(card, front=replace(card.front, game=colour), back=back)
