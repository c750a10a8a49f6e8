"""Spy. SUPER Spy., as the jobs see it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar

from spypress.base.document import Card, Document, Page
from spypress.base.labels import Labels
from spypress.base.seeds import stream
from spypress.games.dealer import Dealer
from spypress.games.game import Evening, Game, Member, Terms
from spypress.games.identities import identities
from spypress.games.products import Deck, OddsRow, OddsTable, WrongCall
from spypress.games.slots import Numbered, Slot, Spread, Tally
from spypress.games.superspy import cards, checks, files, sheets
from spypress.games.superspy.deck import complication_deck
from spypress.games.superspy.evening import SuperSpyEvening
from spypress.games.superspy.files import Spy
from spypress.games.superspy.mission import allowed_by
from spypress.reading.schema import Loaded
from spypress.reading.values import Vocabulary
from spypress.rules.superspy import builds, rolls
from spypress.rules.superspy.deck import most_cards
from spypress.rules.superspy.rules import Rules


class SuperSpy(Game[Rules, Spy]):
    id = "superspy"
    agent_model, night_model = Spy, files.Night
    house_rules_model, rules_file_model = files.HouseRules, files.RulesFile
    collections = (files.COMPLICATIONS, files.OPENINGS, files.SCENES, files.DILEMMAS)
    terms: ClassVar = {
        "attribute": Terms("an attribute", "attributes", ("attributes.{}.name",)),
        "motivation": Terms("a listed Motivation", "motivations", ("motivations.{}.name",)),
        "complication": Terms(
            "a type of Complication", "complications", ("complications.{}.name",)
        ),
        "asset-kind": Terms("a kind of Asset", "asset_kinds", ("asset-kinds.{}",)),
        "villain-type": Terms("a type of villain", "villain_types", ("villain-types.{}",)),
        "scheme-kind": Terms("a kind of scheme", "scheme_kinds", ("scheme-kinds.{}",)),
    }
    slots = (
        Slot("name", "fields.name"),
        Slot("network", "spy.network"),
        Slot("player", "fields.player"),
        Slot("quirk", "fields.quirk"),
        Numbered("motivations", "spy.motivations", item="motivation", count="motivations_held"),
        Spread("attributes", "form.dice", vocabulary="attribute"),
        Tally("setbacks", "spy.setbacks", item="setback", count="setback_boxes"),
        Slot("act", "spy.act", "choice"),
        Numbered("assets_spent", "spy.assets", item="asset", count="assets", ticked=True),
        Numbered("resolve", "spy.resolve", item="resolve", count="resolve_boxes", ticked=True),
        Slot("notes", "fields.notes", "lines"),
    )
    usual_team = 1

    def vocabulary(self, name: str) -> Vocabulary:
        found = super().vocabulary(name)
        # The game also calls Captured "Trapped".
        more = {"trapped": "captured"} if name == "complication" else {}
        return Vocabulary(found.noun, found.ids, {**more, **found.synonyms})

    def _make_rules(self, numbers: dict[str, Any]) -> Rules:
        numbers["deck_error"] = Fraction(numbers["deck_error"]) / 100
        return Rules(**numbers)

    def _label_values(self, words: Labels) -> dict[str, object]:
        rules = self.rules

        def names(key: str, ids: Sequence[str]) -> list[str]:
            return [words.say(key.format(name)) for name in ids]

        costly = [kind for kind in rules.complications if rolls.suggests_setback(rules, [kind])]
        return {
            "crossed_off": builds.dice_crossed_off(rules),
            "motivations": ", ".join(names("motivations.{}.name", rules.motivations)),
            "complications": words.listed(
                names("complications.{}.name", rules.complications), "or"
            ),
            "setback_complications": words.listed(names("complications.{}.name", costly), "or"),
            "villain_types": ", ".join(names("villain-types.{}", rules.villain_types)).capitalize(),
            "scheme_kinds": ", ".join(names("scheme-kinds.{}", rules.scheme_kinds)).capitalize(),
        }

    def check_agent(self, saved: Loaded[Spy]) -> None:
        checks.check_spy(self, saved)

    def check_night(self, night: Loaded[Any]) -> None:
        allowed_by(self, night.value.secrets, Dealer(0, saved=night.value.draws))

    def recruit(
        self, size: int, seed: int, team: Sequence[Spy] = (), night: Any = None
    ) -> list[Spy]:
        rules, rng = self.rules, stream(seed, "team")
        legal = builds.legal_builds(rules)
        rng.shuffle(legal)
        people = identities(self, size, seed, [spy.name for spy in team])
        return [
            Spy(
                game=self.id,
                name=person.name,
                network=person.organization,
                quirk=person.quirk,
                motivations=[
                    checks.motivation_name(self, name)
                    for name in rng.sample(rules.motivations, rules.motivations_held)
                ],
                attributes=dict(zip(rules.attributes, legal[at % len(legal)], strict=True)),
            )
            for at, person in enumerate(people)
        ]

    def agent_page(self, member: Member[Spy]) -> Page:
        return sheets.spy_sheet(self, member.agent, member.portrait)

    def blank_sheets(self) -> dict[str, Document]:
        pages = {"blank-spy-sheet": sheets.spy_sheet(self), "handler": sheets.handler_sheet(self)}
        return {part: self.document(part, page) for part, page in pages.items()}

    def deck(self, size: int | None, dealer: Dealer) -> Deck:
        return complication_deck(self, size, dealer)

    def deck_showing_everything(self) -> int:
        texts = Counter(entry.type for entry in self.entries(files.COMPLICATIONS))
        pairs = (max(texts.values(), default=1) + 1) // 2
        return min(pairs * len(self.rules.complications), most_cards(self.rules))

    def card_sets(self) -> Mapping[str, Callable[[], list[Card]]]:
        return cards.card_sets(self)

    def odds(
        self, dice: int | None, penalty: int, setbacks: int | None, resolve: bool
    ) -> OddsTable:
        rules = self.rules
        if penalty:
            raise WrongCall("this game has no penalties; it has Setbacks")
        if dice is not None and dice not in rules.pools:
            raise WrongCall(f"a pool has from {rules.least_dice} to {rules.most_dice} dice")
        rows = [
            OddsRow(
                pool, 0, crossed, rolls.odds(rules, pool, rolls.target(rules, crossed), resolve)
            )
            for crossed in (range(rules.setback_boxes + 1) if setbacks is None else [setbacks])
            for pool in ([dice] if dice else rules.pools)
        ]
        outcomes = [self.say(f"results.{hits}.head") for hits in range(rules.clean_successes + 1)]
        return OddsTable(
            self.say("odds.rerolled" if resolve else "odds.title"), tuple(outcomes), tuple(rows)
        )

    def convene(self, night: Loaded[Any], team: Sequence[Member[Spy]], dealer: Dealer) -> Evening:
        return SuperSpyEvening(self, night, team, dealer)


GAME = SuperSpy
