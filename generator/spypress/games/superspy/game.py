"""Spy. SUPER Spy., as the jobs see it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, ClassVar

from spypress.base.document import Page
from spypress.base.labels import Labels
from spypress.base.problems import WrongCall
from spypress.base.seeds import stream
from spypress.compose.mission_cards import MISSION_CARDS
from spypress.compose.mission_sheet import SITE_PLANS, whole_mission
from spypress.games.superspy import files, sheets
from spypress.games.superspy.deck import compose_complication_deck, deal_complication_deck
from spypress.games.superspy.files import Spy
from spypress.games.superspy.night import (
    briefing_sheet,
    decide_mission,
    handlers_sheet,
    questions_for,
)
from spypress.games.superspy.plot import allowed_by, dilemma_sides, motivation_name
from spypress.model.dealer import Dealer
from spypress.model.declared_game import DeclaredGame, SoloTeamMaker
from spypress.model.dice import DealtDeck, Deck, OddsRow, OddsTable
from spypress.model.game import DealtPrintable
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.model.people import identities
from spypress.read.schema import Loaded
from spypress.rules.superspy import rolls
from spypress.rules.superspy.deck import most_cards
from spypress.rules.superspy.rules import Rules


class SuperSpy(DeclaredGame[Rules, Spy]):
    agent_keys, night_keys = Spy, files.Night
    house_rules_model, rules_file_model = files.HouseRules, files.RulesFile
    usual_pronouns = "she"
    room_draws = ("deck", "complications")
    team_maker_class = SoloTeamMaker
    entry_checks: ClassVar = {"dilemmas": files.check_dilemma}
    derived: ClassVar = {"dilemmas": {"sides": dilemma_sides}}
    sheet_makers: ClassVar = {
        "how-to-play": sheets.how_to_play,
        "handler": sheets.handler_sheet,
        "briefing": briefing_sheet,
    }
    dealt_sheets: ClassVar = {
        "mission": DealtPrintable(whole_mission, handlers_sheet),
        "sites-of-mission": SITE_PLANS,
    }
    dealt_cards: ClassVar = MISSION_CARDS
    not_in_missions: ClassVar = {
        "assignment": "briefing",
        "questions": "cards",
        "sparks": "cards",
        "orders": "cards",
    }

    def make_rules(self, numbers: dict[str, Any]) -> Rules:
        numbers["deck_error"] = Fraction(numbers["deck_error"]) / 100
        return Rules(**numbers)

    def label_values(self, words: Labels) -> dict[str, object]:
        rules = self.rules

        def names(key: str, ids: Sequence[str]) -> list[str]:
            return [words.say(key.format(name)) for name in ids]

        costly = [kind for kind in rules.complications if rolls.suggests_setback(rules, [kind])]
        return {
            "crossed_off": rules.dice_crossed_off,
            "attribute_names": words.listed(names("attributes.{}.name", rules.attributes)),
            "motivations": ", ".join(names("motivations.{}.name", rules.motivations)),
            "complications": words.listed(
                names("complications.{}.name", rules.complications), "or"
            ),
            "setback_complications": words.listed(names("complications.{}.name", costly), "or"),
            "villain_types": ", ".join(names("villain-types.{}", rules.villain_types)).capitalize(),
            "scheme_kinds": ", ".join(names("scheme-kinds.{}", rules.scheme_kinds)).capitalize(),
        }

    def check_night(self, night: Loaded[Any]) -> None:
        allowed_by(self, night.value.secrets, Dealer(0, saved=night.value.draws))

    def recruit(
        self, size: int, seed: int, team: Sequence[Spy] = (), night: Any = None
    ) -> list[Spy]:
        rules, rng = self.rules, stream(seed, "team")
        legal = rules.spending.legal_builds()
        rng.shuffle(legal)
        people = identities(self, size, seed, [spy.name for spy in team])
        return [
            self.agent_model(
                game=self.id,
                name=person.name,
                network=person.organization,
                pronouns="he/him" if person.is_man else "she/her",
                quirk=person.quirk,
                motivations=[
                    motivation_name(self, name)
                    for name in rng.sample(rules.motivations, rules.motivations_held)
                ],
                attributes=dict(zip(rules.attributes, legal[at % len(legal)], strict=True)),
            )
            for at, person in enumerate(people)
        ]

    def agent_page(self, member: LoadedAgent[Spy] | None) -> Page:
        return (
            sheets.spy_sheet(self, member.agent, member.portrait)
            if member
            else sheets.spy_sheet(self)
        )

    def pass_fields(self, agent: Spy) -> dict[str, str | None]:
        best = max(agent.attributes.values())
        skills = [
            self.term("attribute", name) for name, dice in agent.attributes.items() if dice == best
        ]
        return {"organization": agent.network, "role": ", ".join(skills)}

    def questions_for_player(self, night: Any) -> Sequence[tuple[str, str]]:
        return questions_for(self, night.team[0].agent)

    def deal_deck(self, size: int | None, dealer: Dealer) -> DealtDeck:
        return deal_complication_deck(self, size, dealer)

    def compose_deck(self, dealt: DealtDeck) -> Deck:
        return compose_complication_deck(self, dealt)

    def deck_showing_everything(self) -> int:
        texts = Counter(entry.type for entry in self.entries("complications"))
        pairs = (max(texts.values(), default=1) + 1) // 2
        return min(pairs * len(self.rules.complications), most_cards(self.rules))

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

    def decide_mission(
        self,
        night: Loaded[Any],
        team: Sequence[LoadedAgent[Spy]],
        dealer: Dealer,
        own: Mission | None,
    ) -> tuple[PublicHalf, SecretHalf]:
        return decide_mission(self, night, team, dealer, own)


GAME = SuperSpy
