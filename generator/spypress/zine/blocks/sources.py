"""What live blocks draw on, and the credits that come of what they really use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from spypress.base.document import Card, Page
from spypress.base.labels import Labels
from spypress.base.search_path import is_ours
from spypress.base.text import place_of
from spypress.compose.cards import icon_credit
from spypress.loading.loader import Loader
from spypress.model.files import HouseRules
from spypress.model.game import AnyGame, Content
from spypress.model.missions import texts_in
from spypress.zine.language import Language
from spypress.zine.leaf import Form
from spypress.zine.manifest import Manifest
from spypress.zine.manuscript import Credits


@dataclass
class BlockSources:
    loader: Loader
    content: Content
    rules: Mapping[str, HouseRules]
    language: Language
    form: Form
    manifest: Manifest
    # Who wrote each mission that is not ours, by its title.
    authors: dict[str, str] = field(default_factory=dict)
    icons: set[str] = field(default_factory=set)
    has_rules: bool = False
    has_our_content: bool = False
    _games: dict[str, AnyGame] = field(default_factory=dict)
    _credited: set[str] = field(default_factory=set)

    def game(self, name: str) -> AnyGame:
        """Return a game under the zine's house rules."""
        if name not in self._games:
            self._games[name] = self.loader.game(name, self.rules.get(name), content=self.content)
        return self._games[name]

    @property
    def any_game(self) -> AnyGame:
        """Return a game for what belongs to none, and needs only what all games share."""
        return next(iter(self.content.games.values()))

    @property
    def has_handouts_inside(self) -> bool:
        """Say whether this is a pamphlet's EPUB, which has no second file for its handouts."""
        return self.form is Form.REFLOWING and self.manifest.size == "pamphlet"

    def credited(self, name: str) -> AnyGame:
        self._credited.add(name)
        return self.game(name)

    def note_whose(self, printed: object) -> bool:
        """Say whether any of the words in what is printed are ours, and note it if they are."""
        found = any(place_of(text).file and is_ours(text) for text in texts_in(printed))
        self.has_our_content |= found
        return found

    def note_cards(self, cards: Iterable[Card], are_hers: bool = False) -> None:
        for card in cards:
            self.icons |= card.icons
            self.has_our_content |= not are_hers and is_ours(card.front.name)

    def with_zine_words(self, page: Page) -> Page:
        texts = {**page.labels.texts, **self.language.zine_words}
        return replace(page, labels=Labels(texts, page.labels.values))

    def credits(self) -> Credits:
        lines, others, labels = list[str](), list[str](), self.language.labels
        for name in (name for name in self.content.games if name in self._credited):
            game = self.language.spoken_by(self.game(name))
            ruled = "; ".join([*game.house_rule_words(), *game.own_rule_words()])
            rules = f" {game.say('house-rules', rules=ruled)}" if ruled else ""
            # A pack's game may be the writer's own, so nothing calls her zine unofficial.
            credited = lines if name in self.content.bundled_games else others
            credited.append(f"{game.say('credit').removesuffix('.')}.{rules}")
        lines += [labels.say("ours")] if self.has_rules else []
        for title, author in self.authors.items():
            if author != self.manifest.author:
                others.append(f"{title} {labels.say('zine.colophon.by', author=author)}.")
        icons = icon_credit(labels, self.icons).replace("\n", ", ")
        return Credits(lines, [*others, f"{icons}."] if icons else others, self.has_our_content)
