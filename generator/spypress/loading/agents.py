"""Load a checked agent, with their portrait."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from spypress.base.pictures import load_picture
from spypress.base.problems import Refusal
from spypress.base.reach import path_from, real
from spypress.base.text import place_of
from spypress.loading.loader import Loader
from spypress.loading.sources import Source, game_of
from spypress.model.files import Night
from spypress.model.game import Content
from spypress.model.nights import LoadedAgent
from spypress.read.plain_values import saved_fields, to_yaml
from spypress.read.schema import Loaded, validate


def load_agent(
    loader: Loader, source: Source, night: Night | None = None, content: Content | None = None
) -> LoadedAgent[Any]:
    content = content or loader.content()
    name = game_of(source, content)
    if night and name != night.game:
        message = f"this agent is for {name}, and the night is for {night.game}"
        raise Refusal("wrong-game", source.tree.place, message, "take the agent out of the night")
    agent = validate(content.games[name].agent_model, source.tree, content.context)
    saved = Loaded(agent.replace(game=name), source.path, source.tree)
    game = loader.game(
        name, agent.house_rules, night.house_rules if night else None, content=content
    )
    game.check_agent(saved)
    portrait = path = None
    if agent.portrait and re.match("https?://", agent.portrait):
        message = "this portrait is a web address, and spypress fetches nothing, so it is left out"
        hint = "save the picture beside this file, and give its name here"
        loader.problems.warning("bad-picture", place_of(agent.portrait), message, hint)
        saved = replace(saved, value=saved.value.replace(portrait=None))
    elif agent.portrait:
        with loader.problems.catching():
            path = loader.reach.follow(agent.portrait, source.path)
            loader.inputs.add(real(path))
            portrait = load_picture(path, place_of(agent.portrait), problems=loader.problems)
    return LoadedAgent(saved, game.speaking_of(agent), portrait, path)


def agent_file(member: LoadedAgent[Any], folder: Path) -> bytes:
    """Write the agent as a YAML file in this folder, under the house rules that they came with."""
    fields = saved_fields(member.agent)
    if member.portrait_file:
        fields["portrait"] = path_from(folder, member.portrait_file)
    if rules := member.game.layers.from_table:
        fields["house_rules"] = rules
    return to_yaml(fields).encode()
