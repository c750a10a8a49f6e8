"""Wilderness of Mirrors, as the jobs see it."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar

from spypress.base.document import Card, Document, Page
from spypress.base.labels import Labels
from spypress.base.problems import Refusal
from spypress.base.seeds import stream
from spypress.base.text import keyword
from spypress.games.dealer import Dealer
from spypress.games.game import Evening, Game, Member, Terms
from spypress.games.identities import identities
from spypress.games.mirrors import aids, cards, checks, files, sheets
from spypress.games.mirrors.deck import risk_deck
from spypress.games.mirrors.evening import MirrorsEvening
from spypress.games.mirrors.files import Agent
from spypress.games.products import Deck, OddsRow, OddsTable, WrongCall
from spypress.games.slots import Numbered, Slot, Spread
from spypress.reading.schema import Loaded
from spypress.reading.values import Vocabulary
from spypress.rules.mirrors import recruiting, risks
from spypress.rules.mirrors.deck import MOST_CARDS
from spypress.rules.mirrors.rules import Rules
from spypress.rules.mirrors.team import experts

MOST_DICE = 100


class Mirrors(Game[Rules, Agent]):
    id = "mirrors"
    agent_model, night_model = Agent, files.Night
    house_rules_model, rules_file_model = files.HouseRules, files.RulesFile
    collections = (files.PROMPTS, files.ASSIGNMENTS, files.RISKS, files.QUESTIONS, files.ORDERS)
    terms: ClassVar = {
        "aoe": Terms("an Area of Expertise", "aoes", ("aoes.{}.name", "aoes.{}.role")),
        "topic": Terms("a planning topic", "aoes", ("aoes.{}.name",)),
    }
    slots = (
        Slot("name", "fields.name"),
        Slot("alias", "dossier.alias"),
        Slot("organization", "dossier.organization"),
        Slot("player", "fields.player"),
        Slot("quirk", "fields.quirk"),
        Spread("expertise", "form.rank", vocabulary="aoe"),
        Slot("assignment", "dossier.assignment", "lines"),
        Slot("plan", "dossier.plan", "lines"),
        Slot("notes", "fields.notes", "lines"),
        Slot("mission_points", "dossier.points", "number"),
        Slot("trust_dice", "dossier.trust-dice", "number"),
        Numbered("scars", "dossier.scars", item="scar"),
    )
    usual_team = 4
    personal_rules = ("budget", "creation")

    def vocabulary(self, name: str) -> Vocabulary:
        found = super().vocabulary(name)
        more = files.GENERAL_TOPICS if name == "topic" else ()
        return Vocabulary(found.noun, more + found.ids, found.synonyms)

    def _make_rules(self, numbers: dict[str, Any]) -> Rules:
        numbers["pool_cap"] = None if numbers["pool_cap"] == "none" else numbers["pool_cap"]
        numbers["deck_error"] = Fraction(numbers["deck_error"]) / 100
        return Rules(**numbers)

    def _label_values(self, words: Labels) -> dict[str, object]:
        rules = self.rules
        return {
            "leader_aoe": words.say(f"aoes.{rules.leader_aoe}.name"),
            "ranks": words.listed([str(rank) for rank in rules.ranks[1:]]),
            "costs": words.listed([str(cost) for cost in rules.rank_costs[1:]]),
            "array": words.listed([str(rank) for rank in rules.array]),
            "bands": words.listed([str(top) for top in rules.bands]),
            "juicy_award": rules.top_award - 1,
        }

    def check_agent(self, saved: Loaded[Agent]) -> None:
        checks.check_agent(self, saved)

    def check_night(self, night: Loaded[Any]) -> None:
        checks.check_details(self, night)

    def recruit(
        self, size: int, seed: int, team: Sequence[Agent] = (), night: Any = None
    ) -> list[Agent]:
        taken = [name for agent in team for name in agent.known_as]
        appointed = night is not None and night.leader is not None
        keep_leader = appointed and keyword(night.leader) in map(keyword, taken)
        builds = recruiting.recruit(
            self.rules, size, stream(seed, "team"), [agent.build for agent in team], keep_leader
        )
        people = identities(self, size, seed, taken)
        # A team works for one service.
        service = next((a.organization for a in team if a.organization), None)
        return [
            Agent(
                game=self.id,
                name=person.name,
                alias=person.alias,
                organization=service or people[0].organization,
                quirk=person.quirk,
                expertise=dict(zip(self.rules.aoes, build, strict=True)),
            )
            for person, build in zip(people, builds, strict=True)
        ]

    def agent_page(self, member: Member[Agent]) -> Page:
        return sheets.dossier(self, member.agent, member.portrait)

    def team_pages(self, team: Sequence[Member[Agent]], leader: str | None) -> list[Page]:
        agents, leading = [member.agent for member in team], None
        try:
            leading = checks.find_leader(self, agents, leader, team[0].saved.key_place("expertise"))
        except Refusal as tie:
            if leader is not None:
                raise
            self.problems.warning(tie.place, f"{tie.message}, so no leader is marked", tie.hint)
        marks = experts(self.rules, [agent.build for agent in agents])
        return [
            sheets.dossier(member.game, member.agent, member.portrait, marks[at], at == leading)
            for at, member in enumerate(team)
        ]

    def blank_sheets(self) -> dict[str, Document]:
        pages = {
            "blank-dossier": sheets.dossier(self),
            "operations": sheets.operations(self),
            "planning": aids.planning(self),
            "allocation": aids.allocation(self),
            "clock": aids.clock_sheet(self),
            "tokens": aids.tokens(self),
        }
        return {part: self.document(part, page) for part, page in pages.items()}

    def deck(self, size: int | None, dealer: Dealer) -> Deck:
        return risk_deck(self, size, dealer)

    def deck_showing_everything(self) -> int:
        return min(max(len(self.entries(files.PROMPTS)), 1), MOST_CARDS)

    def card_sets(self) -> Mapping[str, Callable[[], list[Card]]]:
        return cards.card_sets(self)

    def odds(
        self, dice: int | None, penalty: int, setbacks: int | None, resolve: bool
    ) -> OddsTable:
        if resolve:
            raise WrongCall("this game has no Resolve")
        if dice is not None and not 1 <= dice <= MOST_DICE:
            raise WrongCall(f"a pool has from 1 to {MOST_DICE} dice")
        pools = [dice] if dice else range(1, self.rules.deck_dice + 1)
        spent = setbacks or 0
        rows = [
            OddsRow(n, penalty, spent, risks.odds(self.rules, n, penalty, spent)) for n in pools
        ]
        outcomes = [self.say(f"bands.{band}.short") for band in range(len(self.rules.bands) + 1)]
        return OddsTable(self.say("odds.title"), tuple(outcomes), tuple(rows))

    def convene(self, night: Loaded[Any], team: Sequence[Member[Agent]], dealer: Dealer) -> Evening:
        return MirrorsEvening(self, night, team, dealer)


GAME = Mirrors
