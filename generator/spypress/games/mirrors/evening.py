"""One night of this game: who leads, what the assignment is, and what the kit holds."""

from collections.abc import Sequence

from spypress.base.document import Card, CardStack, Page
from spypress.base.problems import Refusal, quoted
from spypress.base.text import keyword, place_of
from spypress.games.dealer import Dealer
from spypress.games.game import Evening, Member
from spypress.games.mirrors import aids, cards, checks, sheets
from spypress.games.mirrors.checks import Mirrors
from spypress.games.mirrors.files import (
    ASSIGNMENTS,
    GENERAL_TOPICS,
    ORDERS,
    QUESTIONS,
    RISKS,
    Agent,
    Night,
    Risk,
)
from spypress.games.prep_cards import Face, contact_card, location_card, prep_card
from spypress.games.products import Part
from spypress.games.shared_content import CONTACTS, LOCATIONS, VILLAINS
from spypress.reading.schema import Loaded
from spypress.rules.mirrors.points import abeyance_targets

# With the steps, the effects and the assignment, these fill three sheets.
QUESTIONS_A_TOPIC = 2
AOE_QUESTIONS, SPARK_VILLAINS, SPARK_LOCATIONS, SPARK_CONTACTS = 2, 2, 2, 1


class MirrorsEvening(Evening):
    def __init__(
        self, game: Mirrors, night: Loaded[Night], team: Sequence[Member[Agent]], dealer: Dealer
    ) -> None:
        self._game, self._night, self._members, self._dealer = game, night.value, team, dealer
        self._team = [member.agent for member in team]
        self._leader, self._target, shares = 0, None, None
        with game.problems.catching():
            shares = checks.read_shares(game, night, self._team)
        with game.problems.catching():
            self._leader = checks.find_leader(
                game, self._team, night.value.leader, night.key_place("agents")
            )
            self._target = self._find_target()
        game.problems.stop_on_error()
        self._rows = aids.team_rows(game, self._team, self._leader, night.value.details, shares)
        self.title, self._assignment = self._settle_assignment()
        self._briefed = [self._brief(m, row) for m, row in zip(team, self._rows, strict=True)]

    def _find_target(self) -> int | None:
        name = self._night.secrets.abeyance
        known = [keyword(known) for agent in self._team for known in agent.known_as]
        word = None if name is None or keyword(name) in known else keyword(name)
        if name is None or word == "none":
            return None
        targets = abeyance_targets([agent.build for agent in self._team], self._leader)
        if word == "random" and targets:
            return self._dealer.stream("abeyance").choice(targets)
        if (
            target := self._leader if word == "random" else checks.find_agent(self._team, name)
        ) in targets:
            return target
        leader = quoted(self._team[target].known_as[0])
        hint = "the order goes to the leader, so name another agent"
        raise Refusal(place_of(name), f"{leader} leads the team and cannot be in abeyance", hint)

    def _settle_assignment(self) -> tuple[str, str]:
        """The night's own, or the one that its agents agree on, or a drawn one."""
        saved = {agent.assignment for agent in self._team if agent.assignment}
        text = self._night.assignment or (saved.pop() if len(saved) == 1 else None)
        if text:
            return self._night.title or self._game.say("night.untitled"), text
        [drawn] = self._dealer.fill("assignments", self._game.entries(ASSIGNMENTS), 1)
        return self._night.title or drawn.title, drawn.text

    def _brief(self, member: Member[Agent], row: aids.Row) -> Agent:
        """The agent as tonight's dossier shows them."""
        tonight: dict[str, object] = {"assignment": self._assignment}
        if row.total is not None:
            tonight["mission_points"] = row.total
        for key, value in tonight.items():
            if getattr(member.agent, key) not in (None, value):
                message = f'the night sets "{key}" too, and that is what is printed'
                hint = "remove this line, or make the two agree"
                self._game.problems.warning(member.saved.key_place(key), message, hint)
        return member.agent.replace(**tonight)

    def agent_pages(self) -> list[Page]:
        return [
            sheets.dossier(member.game, agent, member.portrait, row.expert_in, row.leads)
            for member, agent, row in zip(self._members, self._briefed, self._rows, strict=True)
        ]

    def settled(self) -> dict[str, object]:
        return {"title": self.title, "assignment": self._assignment}

    def parts(self) -> list[Part]:
        game, details = self._game, self._night.details
        risks = [
            risk
            for aoe in game.rules.aoes
            for risk in self._dealer.draw("risks", game.entries(RISKS), cards.RISKS_A_CARD, aoe=aoe)
        ]
        plan = aids.planning(game, self.title, self._assignment, details)
        worksheet = [aids.allocation(game, self._rows, details), aids.clock_sheet(game)]
        return [
            Part("dossiers", game.document("dossiers", *self.agent_pages()), "players", need=1),
            Part(
                "operations",
                game.document("operations", sheets.operations(game, risks)),
                "master",
                need=2,
            ),
            Part("planning", game.document("planning", plan), need=3),
            Part(
                "allocation-and-clock",
                game.document("allocation-and-clock", *worksheet),
                need=4,
                two_sided=True,
            ),
            Part("prep-cards", self._stack("prep-cards", self._prep_cards(risks))),
            Part("tokens", game.document("tokens", aids.tokens(game)), cut=True),
            Part("blank-dossier", game.document("blank-dossier", sheets.dossier(game)), "players"),
            Part("orders", self._stack("orders", self._orders()), "master", secret=True),
        ]

    def _stack(self, part: str, dealt: list[Card]) -> CardStack:
        return CardStack(self._game.say(f"parts.{part}.title"), dealt)

    def _prep_cards(self, risks: Sequence[Risk]) -> list[Card]:
        game, draw = self._game, self._dealer.draw
        asked = [
            question
            for topic in GENERAL_TOPICS
            for question in draw(
                "questions", game.entries(QUESTIONS), QUESTIONS_A_TOPIC, topic=topic
            )
        ]
        for aoe in self._dealer.stream("topics").sample(game.rules.aoes, AOE_QUESTIONS):
            asked += draw("questions", game.entries(QUESTIONS), 1, topic=aoe)
        return [
            *cards.step_cards(game),
            *cards.effect_cards(game, risks),
            cards.assignment_card(game, self._assignment, self.title, self._assignment),
            *(cards.question_card(game, question) for question in asked),
            *(
                cards.spark_card(game, v)
                for v in draw("villains", game.entries(VILLAINS), SPARK_VILLAINS)
            ),
            *(
                location_card(game, p)
                for p in draw("locations", game.entries(LOCATIONS), SPARK_LOCATIONS)
            ),
            *(
                contact_card(game, c)
                for c in draw("contacts", game.entries(CONTACTS), SPARK_CONTACTS)
            ),
        ]

    def _orders(self) -> list[Card]:
        """One each, a spare for the leader, and a key: as many cards with abeyance as without."""
        game, entries = self._game, self._game.entries(ORDERS)
        names = [agent.known_as[0] for agent in self._team]
        harmless = self._dealer.fill("orders", entries, len(names), kind="harmless")
        [abeyance] = self._dealer.fill("orders", entries, 1, kind="abeyance")
        # Each agent is told to mind the next one in a secret ring.
        ring = self._dealer.stream("subjects").sample(range(len(names)), len(names))
        subjects = {
            at: names[ring[turn - 1]] if len(ring) > 1 else "" for turn, at in enumerate(ring)
        }
        dealt = [
            cards.order_card(game, harmless[at], name, subjects[at])
            for at, name in enumerate(names)
        ]
        leader, target = names[self._leader], "" if self._target is None else names[self._target]
        spare_tag = game.say("orders.spare")
        if self._target is None:
            spare = cards.order_card(game, abeyance, leader, tag=spare_tag)
        else:
            spare = cards.order_card(
                game, harmless[self._leader], leader, subjects[self._leader], spare_tag
            )
            dealt[self._leader] = cards.order_card(game, abeyance, leader, target)
        key = Face(
            passages=[
                "orders.deal",
                "orders.all-harmless" if self._target is None else "orders.abeyance",
            ],
            foot_label=game.say("orders.truth"),
            foot=abeyance.truth or "",
        )
        return [
            *dealt,
            spare,
            prep_card(game, "truths", abeyance, key, leader=leader, target=target),
        ]
