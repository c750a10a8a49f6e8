"""Wilderness of Mirrors on a form: the leader, the Experts, and another assignment."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from spypress.base.problems import NOWHERE, Refusal
from spypress.base.seeds import fresh_seed
from spypress.games.mirrors.checks import find_leader
from spypress.games.mirrors.files import Agent, MirrorsGame, Night
from spypress.games.mirrors.night import PublicMirrors, SecretMirrors
from spypress.model import guide
from spypress.model.dealer import Dealer
from spypress.model.dice import Deck
from spypress.model.guide import Choices, Comparison, Control, TeamLine
from spypress.model.nights import SettledNight
from spypress.rules.mirrors import play
from spypress.rules.mirrors.deck import penalties
from spypress.rules.mirrors.play import abeyance_targets, experts, leader_candidates, pool

PENALTIES_SHOWN = 7


class MirrorsGuide(guide.Guide):
    game = "mirrors"
    chief_draw = "assignments"
    drawn_to_suit = ("locations", "contacts")
    names_at = ("leader", "secrets.abeyance", "details.*.by", "allocation")
    left_open: ClassVar = {"leader": None, "secrets.abeyance": "random"}

    def night_controls(self, game: MirrorsGame) -> list[Control]:
        return [
            Control("leader", game.say("dossier.leader"), "choice", usual=self.say("no-leader")),
            Control("assignment", self.say("own-assignment"), "lines"),
            Control("secrets.abeyance", self.say("abeyance"), "choice", usual=self.say("nobody")),
        ]

    def plan_controls(self, game: MirrorsGame) -> list[Control]:
        columns = [
            Control("text", self.say("plan.detail")),
            Control("points", self.say("plan.points"), "number", usual="1"),
            Control("by", self.say("plan.by"), "choice"),
        ]
        return [
            Control("details", self.say("plan.details"), "rows", columns=columns),
            Control("allocation", self.say("plan.shares"), "shares"),
        ]

    def plan_words(self, game: MirrorsGame, night: Night) -> str:
        points = pool(game.rules, [detail.points for detail in night.details])
        given = sum(night.allocation.values())
        return self.say("plan.pool", points=points, given=given) if night.details else ""

    def agents_chosen(self, night: SettledNight) -> dict[str, str]:
        assert isinstance(night.public, PublicMirrors) and isinstance(night.secret, SecretMirrors)
        seats = {"leader": night.public.leader, "secrets.abeyance": night.secret.in_abeyance}
        names = [member.agent.known_as[0] for member in night.team]
        return {path: names[seat] for path, seat in seats.items() if seat is not None}

    def _leader(self, game: MirrorsGame, team: Sequence[Agent], night: Night) -> int | None:
        with suppress(Refusal):
            return find_leader(game, team, night.leader, NOWHERE) if team else None
        return None

    def team_lines(self, game: MirrorsGame, team: Sequence[Agent], night: Night) -> list[TeamLine]:
        leader, seats = self._leader(game, team, night), []
        for at, areas in enumerate(experts(game.rules, [agent.build for agent in team])):
            names = game.labels.listed([game.say(f"aoes.{aoe}.name") for aoe in areas])
            titles = game.say("form.expert", name=names) if areas else ""
            leads = game.say("dossier.leader") if at == leader else ""
            seats.append(TeamLine(team[at].name, team[at].alias or "", leads, titles))
        return seats

    def team_choices(
        self, game: MirrorsGame, team: Sequence[Agent], night: Night
    ) -> Mapping[str, Choices]:
        def named(places: Sequence[int]) -> Choices:
            return [(team[at].known_as[0], team[at].name) for at in places]

        ranks, leader = [agent.build for agent in team], self._leader(game, team, night)
        tied = leader_candidates(game.rules, ranks)
        targets = [] if leader is None else abeyance_targets(ranks, leader)
        return {
            "details.*.by": named(range(len(team))),
            "allocation": named(range(len(team))),
            "leader": named(tied) if len(tied) > 1 else [],
            "secrets.abeyance": [("random", self.say("at-random")), *named(targets)],
        }

    def draw_again(self, night: SettledNight, seen: Sequence[str]) -> tuple[str, dict[str, str]]:
        entries, saved = night.game.entries("assignments"), night.saved
        now = night.secret.decided["assignment"]
        others = [entry for entry in entries if entry.text != now] or entries
        [drawn] = Dealer(fresh_seed(), [*saved.avoid, *seen]).fill("assignments", others, 1)
        own_title = saved.title not in (None, *(e.title for e in entries if e.text == now))
        return drawn.id, {"assignment": drawn.text} | ({} if own_title else {"title": drawn.title})

    def comparisons(self, game: MirrorsGame, deck: Deck) -> list[Comparison]:
        rules, rolls = game.rules, guide.dice_of(deck)
        return [
            guide.compare(
                self.say("penalty" if penalty else "no-penalty", penalty=penalty),
                game.odds(1, 0, None, False).outcomes,
                {
                    dice: (
                        [play.band(rules, sum(roll[:dice]), penalty) for roll in rolls],
                        play.odds(rules, dice, penalty),
                    )
                    for dice in range(1, rules.deck_dice + 1)
                },
            )
            for penalty in penalties(rules, rules.deck_dice)[:PENALTIES_SHOWN]
        ]


GUIDE = MirrorsGuide()
