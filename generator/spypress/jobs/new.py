"""Commented, valid starts, filled in from content/examples."""

from collections.abc import Mapping
from pathlib import Path
from string import Template

from spypress.base.invocation import comments_as_typed, shell_word
from spypress.base.problems import WrongCall, quoted
from spypress.base.reach import path_from, shown
from spypress.base.search_path import BUNDLED
from spypress.base.seeds import fresh_seed
from spypress.base.text import counted, distinct_slugs
from spypress.jobs.job import Job
from spypress.jobs.options import AnyPath, Options, Result
from spypress.loading.missions import mission_reference
from spypress.model.game import AnyGame
from spypress.model.missions import DRAWN
from spypress.model.people import with_own_faces
from spypress.read.endings import TABLE_ENDINGS
from spypress.read.plain_values import to_inline_yaml, to_yaml
from spypress.read.schema import FORMAT
from spypress.store.writing import Folder

EXAMPLES = BUNDLED / "content" / "examples"
MOST_IN_A_TEAM = 200


def new_agent(game: str, path: AnyPath | None = None, options: Options | None = None) -> Result:
    """Write a generated agent. `path` is a YAML file's name, or a folder to put the file in."""
    job = Job(options)
    with job.running():
        [(name, text)] = _agent_files(job, job.game(game), 1).items()
        target = yaml_file(job, path, name)
        job.folders.append(Folder(target.parent, None, {target.name: text}))
        command = f"spypress handout {as_argument(target)}{_pack_options(job)}"
        job.summary = f"Edit {shown(target)}, then print it: {command}"
    return job.result()


def new_team(
    game: str,
    path: AnyPath | None = None,
    options: Options | None = None,
    *,
    size: int | None = None,
) -> Result:
    if size is not None and not 1 <= size <= MOST_IN_A_TEAM:
        raise WrongCall(f"a team has from 1 to {MOST_IN_A_TEAM} agents")
    job = Job(options)
    with job.running():
        chosen_game, folder = job.game(game), base_folder(job) / (path or "team")
        files = _agent_files(job, chosen_game, size or chosen_game.declarations.declared.team)
        job.folders.append(Folder(folder, None, files))
        command = f"spypress handout --team {as_argument(folder)}{_pack_options(job)}"
        job.summary = f"Print {counted(len(files), 'agent')} with: {command}"
    return job.result()


def _pack_options(job: Job) -> str:
    return "".join(f" --pack {as_argument(pack)}" for pack in job.loader.packs)


def new_night(game: str, path: AnyPath | None = None, options: Options | None = None) -> Result:
    job = Job(options)
    with job.running():
        chosen_game, target = job.game(game), yaml_file(job, path, "night.yaml")
        mission = job.mission_for_new_night(chosen_game, seed := job.seed(fresh_seed()))
        values = {
            "seed": seed,
            "mission": mission_reference(mission, chosen_game, target.parent) if mission else DRAWN,
            "pregenerate": chosen_game.declarations.declared.team,
        }
        given = {"paper": job.options.paper, "era": job.options.era}
        more: dict[str, object] = {key: value for key, value in given.items() if value}
        if job.loader.packs:
            more["packs"] = [path_from(target.parent, pack) for pack in job.loader.packs]
        job.folders.append(
            Folder(target.parent, None, {target.name: _example(chosen_game, "night", values, more)})
        )
        job.summary = f"Edit {shown(target)}, then print it: spypress kit {as_argument(target)}"
    return job.result()


def new_cards(path: AnyPath | None = None, options: Options | None = None) -> Result:
    job = Job(options)
    with job.running():
        target, text = yaml_file(job, path, "cards.yaml"), fill_example(EXAMPLES / "cards.yaml", {})
        job.folders.append(Folder(target.parent, None, {target.name: text}))
        command = f"spypress cards superspy {as_argument(target)}"
        job.summary = f"Edit {shown(target)}, then print it for either game: {command}"
    return job.result()


def new_pack(path: AnyPath | None = None, options: Options | None = None) -> Result:
    job = Job(options)
    with job.running():
        folder, example = base_folder(job) / (path or "pack"), EXAMPLES / "pack"
        files = {
            file.relative_to(example).as_posix(): fill_example(file, {})
            for file in sorted(example.rglob("*.yaml"))
        }
        job.folders.append(Folder(folder, None, files))
        job.summary = f"Edit {shown(folder)}, then add --pack {as_argument(folder)} to any command."
    return job.result()


def base_folder(job: Job) -> Path:
    return Path(job.options.out or "")


def yaml_file(job: Job, path: AnyPath | None, usual_name: str) -> Path:
    target = base_folder(job) / (path or "")
    if target.suffix.lower() in TABLE_ENDINGS and not target.is_dir():
        raise WrongCall(f"new files are YAML, so name it {quoted(f'{target.stem}.yaml')}")
    return target if target.suffix.lower() in (".yaml", ".yml") else target / usual_name


def as_argument(path: Path) -> str:
    name = shown(path)
    return shell_word(f"./{name}" if name.startswith("-") else name)


def _agent_files(job: Job, game: AnyGame, size: int) -> dict[str, bytes]:
    seed = job.seed(fresh_seed())
    agents = with_own_faces(game, game.recruit(size, seed), [])
    names = distinct_slugs([agent.name for agent in agents], "agent")
    return {
        f"{name}.yaml": _example(game, "agent", {**dict(agent), "seed": seed}, {})
        for name, agent in zip(names, agents, strict=True)
    }


def _example(
    game: AnyGame, kind: str, values: Mapping[str, object], more: Mapping[str, object]
) -> bytes:
    """Return the example, followed by whatever the options have settled."""
    settled = {**more, **({"house_rules": game.layers.changed} if game.layers.changed else {})}
    tail = "".join(f"{key}: {to_inline_yaml(value)}\n" for key, value in settled.items())
    if (example := EXAMPLES / f"{game.id}-{kind}.yaml").is_file():
        text = fill_example(example, values)
    else:
        keys = {key: value for key, value in values.items() if key != "seed" or kind == "night"}
        text = to_yaml({"format": FORMAT, "kind": kind, "game": game.id} | keys).encode()
        text = text.replace(b"house_rules: null\n", b"").replace(b": null\n", b":\n")
    return text + b"\n" + tail.encode() if tail else text


def fill_example(example: Path, values: Mapping[str, object]) -> bytes:
    inline = {key: to_inline_yaml(value) for key, value in values.items()}
    schemas = (BUNDLED / "schemas").as_uri()
    text = Template(example.read_text("utf-8")).safe_substitute(inline, schemas=schemas)
    return comments_as_typed(text).encode()
