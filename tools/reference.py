"""Write the reference pages that list the options, the files' keys and the problems' codes.

The names come from the code, and what keys and codes mean comes from reference.yaml. A name that
has no meaning there, or a meaning for no name, stops it.
"""

import ast
import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click
import yaml

from spypress.cli.main import COMMANDS_BY_JOB

ROOT = Path(__file__).resolve().parent.parent
MEANINGS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
NOTICE = "<!-- Made by tools/reference.py. -->"
# What takes a problem's code as its first argument.
RAISERS = {
    *("Refusal", "NotOurs", "Clash", "invalid", "refusal"),
    *("error", "warning", "report", "tell"),
}
# These codes are put together from other names.
MADE_UP_CODES = {"too-few", "motivation-count", "ambiguous-villain"}
# An option that this many commands share is listed once.
LEAST_SHARED = 3


def ticked(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def table(heads: list[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines
    )


def check(what: str, in_code: set[str], explained: set[str]) -> None:
    if in_code != explained:
        lacking, spare = sorted(in_code - explained), sorted(explained - in_code)
        sys.exit(f"In reference.yaml, {what} lacks {lacking} and should not have {spare}.")


def commands_under(name: str, command: click.Command) -> Iterator[tuple[str, click.Command]]:
    if isinstance(command, click.Group):
        for inner_name, inner in command.commands.items():
            yield f"{name} {inner_name}", inner
    else:
        yield name, command


def options_of(command: click.Command) -> list[tuple[str, str]]:
    context = click.Context(command)
    records = (one.get_help_record(context) for one in command.params if one.opts[0][0] == "-")
    return [
        (f"`{name}`", re.sub(r" +\[default: (.*?)\]", r" The default is \1.", about))
        for name, about in (record for record in records if record)
        for about in [re.sub(r" +\[[^:\]]*\]$", "", about)]
    ]


def commands_page() -> Iterator[str]:
    jobs = {
        job: [pair for command in commands for pair in commands_under(str(command.name), command)]
        for job, commands in COMMANDS_BY_JOB.items()
    }
    every = [row for pairs in jobs.values() for _, command in pairs for row in options_of(command)]
    shared = [row for row in dict.fromkeys(every) if every.count(row) >= LEAST_SHARED]
    yield MEANINGS["commands"]
    for job, pairs in jobs.items():
        yield f"## {job}"
        for name, command in pairs:
            arguments = command.collect_usage_pieces(click.Context(command))[1:]
            yield f"**`{' '.join([name, *arguments])}`** {command.get_short_help_str(200)}"
            own = [row for row in options_of(command) if row not in shared]
            yield "\n".join(f"- {option} {about}" for option, about in own)
    yield "## Shared options"
    yield table(["Option", "Meaning"], shared)


def schema_at(address: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the schema that "FILE" or "FILE DEFINITION" names, and its file's definitions."""
    file, _, name = address.partition(" ")
    whole = json.loads((ROOT / "schemas" / f"{file}.json").read_text("utf-8"))
    return whole["$defs"][name] if name else whole, whole.get("$defs", {})


def choices_in(schema: dict[str, Any]) -> list[str]:
    return schema.get("enum") or [
        one for part in schema.get("anyOf", []) for one in choices_in(part)
    ]


def keys_table(part: dict[str, Any]) -> str:
    """List some schemas' keys. In a meaning, CHOICES stands for the values that the key allows."""
    schemas = [schema_at(address)[0] for address in part["schemas"]]
    keys = {key: value for schema in schemas for key, value in schema["properties"].items()}
    needed = {key for schema in schemas for key in schema.get("required", [])}
    rows = {tuple(names.split(", ")): about for names, about in part["keys"].items()}
    explained = {key for names in rows for key in names} | {*part.get("elsewhere", [])}
    check(str(part["schemas"]), keys.keys() - {"format", "kind"}, explained - {"kind"})
    return table(
        ["Key", "Meaning"],
        (
            (
                ", ".join(f"**`{key}`**" if key in needed else f"`{key}`" for key in names),
                about.replace("CHOICES", ticked(choices_in(keys[names[0]]))),
            )
            for names, about in rows.items()
        ),
    )


def marked_keys(schema: dict[str, Any], but: set[str]) -> str:
    keys = (key for key in schema["properties"] if key not in but)
    return ", ".join(f"**`{key}`**" if key in schema["required"] else f"`{key}`" for key in keys)


def props_table(sizes: dict[str, str]) -> str:
    kinds = {
        choices_in(schema["properties"]["type"])[0]: schema
        for name, schema in schema_at("props")[1].items()
        if name.endswith("Prop")
    }
    check("the props' sizes", {*kinds}, {*sizes})
    rows = (
        (f"`{kind}`", size, marked_keys(kinds[kind], {"type", "note", "copies"}))
        for kind, size in sizes.items()
    )
    return table(["`type`", "Millimetres", "Keys"], rows)


def entries_table() -> str:
    """List the keys of the entries in each of our lists, but for those that all of them have."""
    lists = {}
    for path in sorted((ROOT / "schemas/content").glob("*/*.json")):
        address = f"content/{path.parent.name}/{path.stem}"
        whole, definitions = schema_at(address)
        if entries := whole["properties"].get("entries"):
            entry = definitions[entries["anyOf"][-1]["$ref"].rpartition("/")[2]]
            lists[address.removeprefix("content/")] = entry
    common = set.intersection(*({*entry["properties"]} for entry in lists.values()))
    rows = ((f"`{name}`", marked_keys(entry, common)) for name, entry in lists.items())
    return table(["File in `content/`", "Keys"], rows)


def keys_page() -> Iterator[str]:
    for part in MEANINGS["keys"]:
        if isinstance(part, str):
            yield part
        elif "props" in part:
            yield props_table(part["props"])
        elif "entries" in part:
            yield entries_table()
        else:
            yield keys_table(part)


def codes_in_source() -> Iterator[str]:
    for path in (ROOT / "generator").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in RAISERS:
                first = getattr(call.args[0], "value", None) if call.args else None
                if isinstance(first, str) and " " not in first:
                    yield first


def problems_page() -> Iterator[str]:
    opening, rows = MEANINGS["problems"], MEANINGS["codes"]
    explained = {code for codes in rows for code in codes.split(", ")}
    check("codes", {*codes_in_source(), *MADE_UP_CODES}, explained)
    yield opening
    yield table(["Code", "Meaning"], ((ticked(codes.split(", ")), rows[codes]) for codes in rows))


def pages() -> dict[str, str]:
    made = {"commands": commands_page(), "keys": keys_page(), "problems": problems_page()}
    return {
        f"{name}.md": "\n\n".join([NOTICE, *(part.strip() for part in parts if part)]) + "\n"
        for name, parts in made.items()
    }


if __name__ == "__main__":
    for file, text in pages().items():
        (ROOT / "docs" / "reference" / file).write_text(text, "utf-8", newline="\n")
