"""Who gets which of a mission's private orders."""

import re

import pytest

from missions.helpers import TEAM, problems_in, saved, settled
from samples import VERA, write_team
from spypress.compose.kit import compose_kit
from spypress.model.parts import PartsAsked


@pytest.fixture
def dealt(write):
    """Deals orders to Heron, who leads, Anvil, the hitman, and Nightjar."""
    write_team(write)

    def deal(orders, night=""):
        saved(TEAM + f"orders: {orders}")
        text = f"game: mirrors\nseed: 3\nagents: [team]\nmission: trial.yaml\n{night}"
        kit = compose_kit(settled(text, "night.yaml"))
        cards = next(part for part in kit.parts if part.name == "orders").printable.cards
        hands = {}
        for card in cards:
            face = card.front.context["face"]
            reader = "Spare" if face.tag == "Spare" or not face.addressed else face.addressed[0][1]
            hands.setdefault(reader, []).append(str(face.typed))
        return hands

    return deal


@pytest.mark.parametrize(
    ("whom", "reader"),
    [
        *[
            (it, "Heron")
            for it in ("leader", "The Team Leader", "Saturn", "Odile Quesnot", "odile")
        ],
        *[(it, "Anvil") for it in ("hitman", "the Hitman", "Mars", "ANVIL", "Vulcan expert")],
        ("Nightjar", "Nightjar"),
    ],
)
def test_an_order_goes_to_whom_it_names_and_the_rest_get_harmless_ones(dealt, whom, reader):
    hands = dealt(f"[{{for: {whom}, text: Burn it.}}]")
    assert sorted(hands) == ["Anvil", "Heron", "Nightjar"]
    assert [name for name, cards in hands.items() if cards == ["Burn it."]] == [reader]
    assert all(len(cards) == 1 for cards in hands.values())


def test_a_tied_experts_order_goes_to_the_one_who_has_none(dealt):
    hands = dealt("[{for: Mercury, text: Lie.}, {for: leader, text: Lead.}]")
    assert (hands["Nightjar"], hands["Heron"]) == (["Lie."], ["Lead."])


def test_two_orders_share_a_card_or_else_everyone_gets_two(dealt):
    assert dealt("[{for: Mars, text: One.}, {for: Pluto, text: Two.}]")["Anvil"] == [
        "(1) One.\n(2) Two."
    ]
    long = "word " * 70
    hands = dealt(f"[{{for: Mars, text: {long}}}, {{for: Pluto, text: {long}}}]")
    assert [len(cards) for cards in hands.values()] == [2, 2, 2]


def test_the_first_orders_are_dealt_and_none_is_lost(dealt):
    hands = dealt("[One., Two., {for: leader, text: Lead.}, Three.]")
    assert sorted([*hands["Anvil"], *hands["Nightjar"]]) == ["One.", "Two."]
    assert (hands["Heron"], hands["Spare"]) == (["Lead."], ["Three."])


def test_a_subject_is_never_the_reader(dealt):
    hands = dealt(
        '["Watch {subject}.", "Watch {subject}.",'
        ' {for: Mars, about: leader, text: "Tail {subject}."}]'
    )
    assert hands.pop("Anvil") == ["Tail Heron."]
    assert all(name not in cards[0] and "{" not in cards[0] for name, cards in hands.items())


def test_abeyance_is_added_to_the_leaders_own_order(dealt):
    orders = '[{for: leader, text: Lead.}, {abeyance: true, text: "Lose {subject}.", truth: Lies.}]'
    assert dealt(orders)["Spare"] == ["Lose the subject."]
    assert dealt(orders, "secrets: {abeyance: Anvil}")["Heron"] == ["(1) Lead.\n(2) Lose Anvil."]
    assert dealt(orders.replace("abeyance: true", "abeyance: true, about: Mars"))["Heron"] == [
        "(1) Lead.\n(2) Lose Anvil."
    ]


def test_ours_is_used_only_if_the_night_asks_for_abeyance(dealt):
    assert "Spare" not in dealt("[]")
    assert "Anvil" in dealt("[]", "secrets: {abeyance: Anvil}")["Heron"][0]


def test_hidden_words_stay_hidden_on_a_card(dealt):
    assert "Voss" not in dealt('[{for: leader, text: "Find ||Voss||."}]')["Heron"][0]


def test_an_agent_alone_has_every_role():
    saved(TEAM + "orders: [{for: shade, text: '{subject} is skimming.', about: hitman}]")
    night = settled("game: mirrors\nseed: 1\npregenerate: 1\nmission: trial.yaml", "night.yaml")
    [[held]] = night.secret.orders.hands
    assert held.order.text == "Operations is skimming."


def test_an_order_about_its_own_reader_is_warned_of():
    [problem] = problems_in(
        TEAM + "orders: [{for: leader, about: leader, text: 'Tail {subject}.'}]"
    )
    assert (problem.severity, problem.code, problem.line) == ("warning", "overridden", 4)


def test_a_spare_of_abeyance_starts_its_sentences_with_capitals(dealt):
    hands = dealt("[{abeyance: true, text: '{subject} lied. {subject} stays. Tail {subject}.'}]")
    assert hands["Spare"] == ["The subject lied. The subject stays. Tail the subject."]


def test_a_hidden_alias_is_hidden_on_every_order(write):
    write("vera.yaml", re.sub("alias: .*", 'alias: "Fox ||ZEBRA||"', VERA))
    saved(TEAM + "orders: ['Tail {subject}.', 'Tail {subject} too.']")
    text = "game: mirrors\nseed: 1\nagents: [vera.yaml]\npregenerate: 1\nmission: trial.yaml"
    for asked in (PartsAsked(), PartsAsked(short=True)):
        parts = {it.name: it for it in compose_kit(settled(text, "night.yaml"), asked).parts}
        assert "Fox" in repr(parts["orders"]) and "ZEBRA" not in repr(parts["orders"])
