"""Wilderness of Mirrors, as the jobs see it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar

from spypress.base.document import Page
from spypress.base.labels import Labels
from spypress.base.problems import Refusal, WrongCall, suggest
from spypress.base.seeds import stream
from spypress.base.text import keyword
from spypress.compose.mission_cards import MISSION_CARDS
from spypress.compose.mission_sheet import SITE_PLANS, mission_sheet
from spypress.games.mirrors import aids, cards, checks, files, orders, sheets
from spypress.games.mirrors.casting import MirrorsTeamMaker, agents_for
from spypress.games.mirrors.dealing import ANYONE, OPERATIONS, DealtOrders, role_named, role_words
from spypress.games.mirrors.deck import compose_risk_deck, deal_risk_deck
from spypress.games.mirrors.drawn import IDEAS
from spypress.games.mirrors.files import Agent
from spypress.games.mirrors.night import PublicMirrors, decide_mission, dossiers, following_keys
from spypress.model.agent_fields import AgentField, RankFields
from spypress.model.dealer import Dealer
from spypress.model.declared_game import DeclaredGame
from spypress.model.dice import DealtDeck, Deck, OddsRow, OddsTable
from spypress.model.game import DealtPrintable
from spypress.model.missions import Mission
from spypress.model.nights import LoadedAgent, PublicHalf, SecretHalf
from spypress.read.schema import Loaded
from spypress.rules.mirrors import play, recruiting
from spypress.rules.mirrors.deck import MOST_CARDS
from spypress.rules.mirrors.play import experts
from spypress.rules.mirrors.rules import Rules

MOST_DICE = 100


def _nothing(night: PublicHalf, secret: SecretHalf | None, dealer: Dealer) -> None:
    """Deal nothing for a set whose cards are in the night's public half already."""


def _operations_sheet(night: PublicMirrors, dealt: tuple[Mission, DealtOrders]) -> list[Page]:
    listed = orders.listed_orders(night, dealt[1])
    return [mission_sheet(night.game, dealt[0], listed, left_out=night.left_out)]


class Mirrors(DeclaredGame[Rules, Agent]):
    agent_keys, night_keys = Agent, files.Night
    house_rules_model, rules_file_model = files.HouseRules, files.RulesFile
    personal_rules = ("budget", "creation")
    room_draws = ("deck", "prompts", "risks", "topics", "questions", "villains")
    team_maker_class = MirrorsTeamMaker
    entry_checks: ClassVar = {"orders": files.check_order}
    derived: ClassVar = {
        "orders": {
            "secret_kind": lambda game, order: (
                game.say("operations.abeyance") if order.truth else ""
            )
        }
    }
    card_makers: ClassVar = {
        "steps": cards.step_cards,
        "effects": cards.effect_cards,
        "orders": orders.all_order_cards,
    }
    sheet_makers: ClassVar = {
        "how-to-play": aids.how_to_play,
        "operations": aids.operations,
        "planning": aids.planning,
        "allocation": aids.allocation,
        "clock": aids.clock_sheet,
        "tokens": aids.tokens,
    }
    dealt_cards: ClassVar = {
        **{
            name: DealtPrintable(_nothing, partial(cards.mission_cards, name))
            for name in ("assignments", "questions", *IDEAS)
        },
        **MISSION_CARDS,
        "cards-of-mission": DealtPrintable(_nothing, cards.public_cards),
        "orders": DealtPrintable(lambda night, secret, _: secret.orders, orders.dealt_order_cards),
    }
    dealt_sheets: ClassVar = {
        "sheet-of-mission": DealtPrintable(
            lambda night, secret, _: (secret.mission, secret.orders), _operations_sheet
        ),
        "sites-of-mission": SITE_PLANS,
    }
    cards_as_slips: ClassVar = {"orders": orders.order_slips}
    not_in_missions: ClassVar = {"briefing": "assignment", "assets": "sparks"}

    def make_rules(self, numbers: dict[str, Any]) -> Rules:
        numbers["pool_cap"] = None if numbers["pool_cap"] == "none" else numbers["pool_cap"]
        numbers["deck_error"] = Fraction(numbers["deck_error"]) / 100
        return Rules(**numbers)

    def label_values(self, words: Labels) -> dict[str, object]:
        rules = self.rules
        role = words.say(f"aoes.{rules.leader_aoe}.role")
        return {
            "Leader_role": role,
            # Our sentences bring their own article.
            "leader_role": role.lower().removeprefix("the "),
            "leader_aoe": words.say(f"aoes.{rules.leader_aoe}.name"),
            "area_names": words.listed([words.say(f"aoes.{aoe}.name") for aoe in rules.aoes]),
            "ranks": words.listed([str(rank) for rank in rules.ranks[1:]]),
            "costs": words.listed([str(cost) for cost in rules.rank_costs[1:]]),
            "array": words.listed([str(rank) for rank in rules.array]),
            "bands": words.listed([str(top) for top in rules.bands]),
            "juicy_award": rules.top_award - 1,
        }

    def adjusted(self, field: AgentField) -> AgentField:
        """Have the ranks placed from a set, if that is the house rule."""
        return (
            replace(field, budget=self.rules.spending) if isinstance(field, RankFields) else field
        )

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
        checks.warn_of_held_back(self, builds)
        return agents_for(self, builds, seed, team, team)

    def agent_page(self, member: LoadedAgent[Agent] | None) -> Page:
        return (
            sheets.dossier(self, member.agent, member.portrait) if member else sheets.dossier(self)
        )

    def team_pages(self, team: Sequence[LoadedAgent[Agent]], leader: str | None) -> list[Page]:
        agents, leading = [member.agent for member in team], None
        try:
            leading = checks.find_leader(self, agents, leader, team[0].saved.key_place("expertise"))
        except Refusal as tie:
            if leader is not None:
                raise
            self.problems.warning(
                "leader-tie", tie.place, f"{tie.message}, so no leader is marked", tie.hint
            )
        marks = experts(self.rules, [agent.build for agent in agents])
        return [
            sheets.dossier(member.game, member.agent, member.portrait, marks[at], at == leading)
            for at, member in enumerate(team)
        ]

    def pass_fields(self, agent: Agent) -> dict[str, str | None]:
        best = max(agent.expertise.values())
        areas = [self.term("aoe", aoe) for aoe, rank in agent.expertise.items() if rank == best]
        return {"alias": agent.alias, "organization": agent.organization, "role": ", ".join(areas)}

    def private_orders(self, secret: Any, seat: int) -> Sequence[Mapping[str, str]]:
        return orders.told_to(self, secret.orders, seat)

    def hint_unless_any_team_has(self, name: str) -> str | None:
        if keyword(name) in (*ANYONE, OPERATIONS) or role_named(self, name):
            return None
        return suggest(name, role_words(self))

    def agents_named(self, night: files.Night) -> list[str]:
        authors = [detail.by for detail in night.details]
        names = [night.leader, night.secrets.abeyance, *night.allocation, *authors]
        return [name for name in names if name]

    def following_keys(self, night: Any, team: Sequence[Agent]) -> dict[str, str]:
        return following_keys(self, team, night.leader)

    def deal_deck(self, size: int | None, dealer: Dealer) -> DealtDeck:
        return deal_risk_deck(self, size, dealer)

    def compose_deck(self, dealt: DealtDeck) -> Deck:
        return compose_risk_deck(self, dealt)

    def deck_showing_everything(self) -> int:
        return min(max(len(self.entries("prompts")), 1), MOST_CARDS)

    def odds(
        self, dice: int | None, penalty: int, setbacks: int | None, resolve: bool
    ) -> OddsTable:
        if resolve:
            raise WrongCall("this game has no Resolve")
        if dice is not None and not 1 <= dice <= MOST_DICE:
            raise WrongCall(f"a pool has from 1 to {MOST_DICE} dice")
        pools = [dice] if dice else range(1, self.rules.deck_dice + 1)
        spent = setbacks or 0
        rows = [OddsRow(n, penalty, spent, play.odds(self.rules, n, penalty, spent)) for n in pools]
        outcomes = [self.say(f"bands.{band}.short") for band in range(len(self.rules.bands) + 1)]
        return OddsTable(self.say("odds.title"), tuple(outcomes), tuple(rows))

    def decide_mission(
        self,
        night: Loaded[Any],
        team: Sequence[LoadedAgent[Agent]],
        dealer: Dealer,
        own: Mission | None,
    ) -> tuple[PublicHalf, SecretHalf]:
        return decide_mission(self, night, team, dealer, own)

    def agent_pages_for_night(self, night: Any) -> list[Page]:
        return dossiers(night)


GAME = Mirrors
