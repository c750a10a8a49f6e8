import json
import re
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import jsonschema
import pytest
import yaml

from paper import ROOT, tree
from spypress.games.superspy.files import Secrets
from spypress.games.superspy.plot import draw_plot
from spypress.loading.loader import Loader
from spypress.model.dealer import Dealer


def entries(name):
    return yaml.safe_load((ROOT / "content" / f"{name}.yaml").read_text("utf-8"))["entries"]


def test_our_content_checks_clean(spypress):
    assert spypress("check", ROOT / "content", ROOT / "packs" / "heist", "--json").problems == []


@pytest.mark.parametrize(
    ("name", "key", "groups", "each"),
    [
        ("superspy/complications", "type", 6, 18),
        ("superspy/scenes", "act", 3, 12),
        ("superspy/openings", None, 1, 24),
        ("shared/villains", "type", 10, 4),
        ("shared/schemes", "kind", 9, 4),
        ("shared/assets", "kind", 6, 12),
        ("shared/locations", None, 1, 36),
        ("shared/contacts", None, 1, 24),
        ("mirrors/prompts", None, 1, 72),
        ("mirrors/assignments", None, 1, 48),
        ("mirrors/questions", None, 1, 54),
        ("mirrors/risks", "aoe", 5, 6),
        ("mirrors/orders", "kind", 2, 18),
    ],
)
def test_there_is_enough_of_everything(name, key, groups, each):
    counts = Counter(entry.get(key) for entry in entries(name))
    assert len(counts) == groups
    assert min(counts.values()) >= each


def test_no_sentence_is_used_twice():
    names = [listed.source.name for _, listed in Loader().content().lists()]
    texts = [
        v
        for n in names
        for e in entries(n)
        for v in e.values()
        if isinstance(v, str) and len(v) > 40
    ]
    assert [text for text, count in Counter(texts).items() if count > 1] == []


def test_prompts_never_speak_of_success_or_failure():
    assert not re.search(r"\b(succe|fail)", json.dumps(entries("mirrors/prompts")), re.I)


def test_every_pair_of_motivations_gets_a_mission_that_holds_together():
    game = Loader().game("superspy")
    for seed, pair in enumerate(combinations(game.rules.motivations, 2)):
        mission = draw_plot(game, pair, Secrets(), Dealer(seed))
        assert set(pair) <= set(mission.villain.presses)
        assert set(pair) == set(mission.dilemma.motivations)
        assert mission.scheme.id in set(mission.villain.schemes) & set(mission.opening.schemes)
        assert [scene.act for scene in mission.scenes] == [1, 1, 2, 2, 3, 3]
    own = draw_plot(game, ["Money", "Love"], Secrets(), Dealer(1))
    assert "love" in own.villain.presses
    assert own.dilemma.motivations == []


def test_secrets_and_avoid_steer_the_mission():
    game, pair = Loader().game("superspy"), ["Burned", "Love"]
    first = draw_plot(game, pair, Secrets(), Dealer(1))
    assert draw_plot(game, pair, Secrets(), Dealer(1, [first.villain.id])).villain != first.villain
    chosen = draw_plot(game, pair, Secrets(villain="Arms Dealer", scheme="war"), Dealer(1))
    assert (chosen.villain.type, chosen.scheme.kind) == ("arms-dealer", "war")


def test_two_hundred_agents_repeat_no_name():
    game = Loader().game("superspy")
    assert len({spy.name for spy in game.recruit(200, 1)}) == 200
    assert len({game.recruit(1, seed)[0].name for seed in range(200)}) == 200


def test_the_schemas_are_up_to_date():
    subprocess.run([sys.executable, ROOT / "tools" / "schemas.py", "fresh"], check=True)
    assert tree("fresh") == tree(ROOT / "schemas"), "run: python tools/schemas.py"


def validate(path, schema):
    def keys_as_text(node):
        if not isinstance(node, dict):
            return node
        return {str(key): keys_as_text(value) for key, value in node.items()}

    data = keys_as_text(yaml.safe_load(Path(path).read_text("utf-8")))
    jsonschema.validate(data, json.loads((ROOT / "schemas" / schema).read_text("utf-8")))


def test_the_schemas_accept_our_content_and_what_new_writes(spypress, write):
    for schema in (ROOT / "schemas" / "content").rglob("*.json"):
        name = schema.relative_to(ROOT / "schemas")
        validate(ROOT / name.with_suffix(".yaml"), name)
    for path in (
        it for top in ("content", "packs", "tests") for it in (ROOT / top).rglob("game.yaml")
    ):
        validate(path, "game.json")
    calls = [
        (kind, game, f"{game}-{kind}.yaml")
        for kind in ("agent", "night")
        for game in ("mirrors", "superspy")
    ]
    for call in [*calls, ("pack",), ("zine",)]:
        for path in spypress("new", *call, "--json").written:
            if path.suffix == ".md":
                continue
            validate(path, re.search(r"\$schema=file:.*/schemas/(.*)", path.read_text("utf-8"))[1])
    wrong = Path("mirrors-agent.yaml").read_text("utf-8").replace("mars:", "mrs:")
    with pytest.raises(jsonschema.ValidationError):
        validate(write("wrong.yaml", wrong), "mirrors-agent.json")
