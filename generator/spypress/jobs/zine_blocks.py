"""A zine's live blocks: each call is answered from the games, under the zine's packs and rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from spypress.base.document import Page
from spypress.base.labels import Labels
from spypress.base.pictures import Picture, load_picture
from spypress.base.problems import Refusal, closest, quoted, suggest
from spypress.base.reach import real
from spypress.base.seeds import FIXED_SEED, MOST_SEED, digest
from spypress.base.text import Text, keyword
from spypress.games import blocks
from spypress.games.dealer import Dealer
from spypress.games.files import HouseRules, Night
from spypress.games.game import AnyGame
from spypress.games.products import WrongCall
from spypress.games.registry import GAMES
from spypress.games.shelf import Shelf
from spypress.jobs.job import Job
from spypress.jobs.loading import load_agent
from spypress.jobs.sources import game_of, read_sources
from spypress.jobs.zine_asking import Asking
from spypress.reading.library import Entry
from spypress.zine.manuscript import Block, Call

# Enough for a whole cover at 350 ppi.
PICTURE_PIXELS = 3000
MOST_COUNTED = 999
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
    games: Sequence[str] = GAMES

    def __init__(
        self, job: Job, shelf: Shelf, rules: Mapping[str, HouseRules], game: str | None, mini: bool
    ) -> None:
        self._job, self._shelf, self._rules, self._mini = job, shelf, rules, mini
        self._own = {f"zine.{key}": text for key, text in shelf.library.labels("zine").items()}
        self.labels = Labels({**shelf.labels.texts, **self._own})
        self._played: dict[str, AnyGame] = {}
        self._pictures: dict[Path, Picture] = {}
        self._missions = 0
        for name in [game] if game else GAMES:
            self._game(name)

    def _game(self, name: str) -> AnyGame:
        if name not in self._played:
            self._played[name] = self._job.game(name, self._rules.get(name), shelf=self._shelf)
        return self._played[name]

    def game_title(self, game: str) -> str:
        return self._game(game).say(f"games.{game}")

    def credits(self) -> list[str]:
        lines = []
        for game in (self._played[name] for name in GAMES if name in self._played):
            ruled = "; ".join(game.house_rule_words())
            rules = f" {game.say('house-rules', rules=ruled)}" if ruled else ""
            lines.append(game.say("credit") + rules)
        return lines

    def has_emblem(self, name: str) -> bool:
        path = self._shelf.search.find(f"templates/art/{name}.svg")
        return path is not None and b"art/emblem.svg" in path.read_bytes()

    def picture(self, reference: Text, source: Path) -> Picture:
        path = self._job.reach.follow(reference, source)
        self._job.inputs.add(real(path))
        if real(path) not in self._pictures:
            self._pictures[real(path)] = load_picture(path, reference.place, PICTURE_PIXELS)
        return self._pictures[real(path)]

    def dice_rows(self, dice: Text, count: int) -> list[str]:
        return blocks.rolls_for(dice, count, "add or remove rows")

    def block(self, call: Call) -> Block:
        if call.name not in EXAMPLES:
            message = f"there is no live block {quoted(call.name)}"
            raise Refusal(call.name.place, message, suggest(call.name, [*EXAMPLES, "pagebreak"]))
        asking = Asking(call, EXAMPLES[call.name])
        makers = {"agent": self._agent, "villain": self._entry, "entry": self._entry}
        makers |= {"mission": self._mission, "odds": self._odds, "rules": self._quoted_rules}
        makers |= {"sheet": self._sheet, "cards": self._cards}
        try:
            block = makers.get(call.name, self._dice)(asking)
        except WrongCall as wrong:
            raise asking.refusal(str(wrong)) from None
        except Refusal as refusal:
            refusal.place = refusal.place if refusal.place.file else asking.place
            raise
        asking.finish()
        if block.whole_pages and self._mini:
            message = f"::{call.name} needs a larger page than a mini-zine's"
            raise asking.refusal(message, "remove it, or print this zine as a booklet")
        return block

    def _block(self, *pages: Page, anchor: str = "", whole_pages: bool = False) -> Block:
        worded = [
            replace(page, labels=Labels({**page.labels.texts, **self._own}, page.labels.values))
            for page in pages
        ]
        return Block(worded, pages[0].name, anchor, whole_pages)

    def _asked_game(self, asking: Asking) -> AnyGame:
        if asking.call.game and not (asking.words and closest(asking.words[0], GAMES, 0.8)):
            return self._game(asking.call.game)
        return self._game(asking.choice("a game", {name: name for name in GAMES}))

    def _list(self, asking: Asking) -> tuple[AnyGame, str, list[Entry]]:
        lists = {each.name.split("/")[1]: each for each in self._shelf.collections()}
        villain = asking.call.name == "villain"
        chosen = lists["villains"] if villain else asking.choice("a list of content", lists)
        owner, name = chosen.name.split("/")
        game = self._game(owner if owner in GAMES else asking.call.game or GAMES[0])
        return game, name, game.entries(chosen)

    def _agent(self, asking: Asking) -> Block:
        job, errors = self._job, self._job.problems.errors
        reference = Text(" ".join([asking.word("an agent's file"), *asking.words]), asking.place)
        asking.words.clear()
        sources = read_sources(job, [job.reach.follow(reference, asking.call.source)], asking.place)
        pages = []
        for source in (source for source in sources if source.kind == "agent"):
            name = self._game(game_of(job, source)).id
            table = Night.model_construct(game=name, house_rules=self._rules.get(name))
            member = load_agent(job, source, table, self._shelf)
            if job.problems.errors == errors:
                pages.append(blocks.blocks_of(member.game).agent(member.game, member))
        if job.problems.errors > errors:
            return Block([])
        if not pages:
            raise asking.refusal(f"{quoted(reference)} is not an agent")
        return self._block(*pages, anchor=pages[0].name)

    def _entry(self, asking: Asking) -> Block:
        game, name, entries = self._list(asking)
        entry = asking.choice(f"an id in {name}", {entry.id: entry for entry in entries})
        return self._block(blocks.entry_block(game, name, entry), anchor=entry.id)

    def _mission(self, asking: Asking) -> Block:
        game, seed = self._asked_game(asking), asking.number("seed", MOST_SEED)
        if seed is None:
            self._missions += 1
            seed = digest(self._job.seed(FIXED_SEED), self._missions)
        page = blocks.blocks_of(game).mission(game, Dealer(seed))
        return self._block(page, anchor=page.name)

    def _odds(self, asking: Asking) -> Block:
        game = self._asked_game(asking)
        dice, penalty, setbacks = (
            asking.number(key, MOST_COUNTED) for key in ("dice", "penalty", "setbacks")
        )
        return self._block(blocks.odds_block(game, game.odds(dice, penalty or 0, setbacks, False)))

    def _quoted_rules(self, asking: Asking) -> Block:
        own = blocks.blocks_of(game := self._asked_game(asking))
        return self._block(own.rules(game, asking.choice("a topic", {t: t for t in own.topics})))

    def _dice(self, asking: Asking) -> Block:
        (game, name, entries), dice = self._list(asking), asking.call.name
        by_id = {entry.id: entry for entry in entries}
        printable = {keyword(key): key for entry in entries for key in blocks.texts_of(entry)}
        show, title = asking.setting("show", printable), asking.setting("title")
        chosen = asking.choices(f"an id in {name}", by_id) or entries
        for key in ("type", "kind", "aoe", "topic", "act"):
            values = {str(getattr(entry, key)): None for entry in entries if hasattr(entry, key)}
            if values and (wanted := asking.setting(key, values)):
                chosen = [entry for entry in chosen if str(getattr(entry, key)) == wanted]
        if (seed := asking.number("seed", MOST_SEED)) is not None:
            chosen = Dealer(seed).draw(name, chosen, len(blocks.outcomes(dice)))
        asking.finish()
        remedy = 'name the ids that you want, or add "seed=1" to draw from a longer list'
        rolls = blocks.rolls_for(dice, len(chosen), remedy)
        title = title or self.labels.say(f"zine.lists.{name}.many")
        page = blocks.dice_block(game, title, rolls, chosen, printable[show] if show else None)
        return self._block(page, anchor=title)

    def _sheet(self, asking: Asking) -> Block:
        sheets = blocks.blocks_of(game := self._asked_game(asking)).sheets
        name = asking.choice("a sheet for the small page", {name: name for name in sheets})
        return self._block(sheets[name](game), anchor=f"{name}-sheet", whole_pages=True)

    def _cards(self, asking: Asking) -> Block:
        sets = (game := self._asked_game(asking)).card_sets()
        name = asking.choice("a set of cards", {name: name for name in sets})
        cards = sets[name]()
        by_name = {keyword(card.front.name): card for card in cards}
        if not (chosen := asking.choices(f"a card in {name}", by_name) or cards):
            raise asking.refusal(f'the set "{name}" is empty', "a pack has removed all its entries")
        title = self.labels.say("zine.cards.title", name=game.say(f"sets.{name}.back"))
        return Block([tuple(chosen)], title, f"{name}-cards", whole_pages=True)
