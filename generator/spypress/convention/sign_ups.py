"""Read each player once from a sign-up sheet, with their wishes and any agent that they bring."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from spypress.base.problems import Place, Refusal, closest, quoted
from spypress.base.reach import real, shown
from spypress.base.seeds import digest
from spypress.base.text import Text, for_matching, keyword
from spypress.loading.agents import load_agent
from spypress.loading.loader import Loader
from spypress.loading.room_file import MOST_PLAYERS
from spypress.loading.rosters import agent_tree, roster_columns
from spypress.loading.sources import Source
from spypress.model.agent_fields import RankFields
from spypress.model.game import AnyGame
from spypress.read.endings import TABLE_ENDINGS
from spypress.read.headings import PRIVATE_NOTES, Columns, Key
from spypress.read.plain_values import plain, to_inline_yaml
from spypress.read.tables import Row, SpreadsheetTable, latest_rows, read_table
from spypress.read.tree import field_name
from spypress.read.values import Vocabulary
from spypress.read.yaml_file import read_inline

MOST_TABLE_LETTERS, MOST_TABLE_WORDS, MOST_ANSWER_LETTERS = 40, 4, 300

_ADDRESS = re.compile(
    r"[<(\[]?(?:mailto:)?(?<![\w.%+'-])[\w.%+'-]{1,200}"
    r"(?:[@＠][\w-]+(?:[.,][\w-]+)*| ?(?:[@＠]|[(\[]at[)\]]) ?[\w-]+(?:\.[\w-]+)+)[>)\]]?"
)
_NO_WISH = re.compile(
    r"|n a|na|no|nope|not sure|unsure|idk|tb[acd]|open|flexible|random|all"
    r"|.*\b(?:any|anything|anywhere|either|none|whatever|whichever|wherever|no pref\w*|no idea"
    r"|surprise me|(?:don ?t|do not|doesn ?t) (?:mind|care|know|matter)|not fussed|you choose)\b.*"
)
_BESIDE = re.compile(r"\b(?:with|same|next to|near|not|friends?)\b")
_REFUSING = re.compile(r"\b(?:not|but|except|no|never|don ?t)\b")
_TABLE_WORD = re.compile(
    r"(?i)\b(?:the|table|tbl|group|please)\b\.?|\b(?:table|tbl|t|no\.?) ?(?=\d)"
)
_NUMBER = re.compile(r"(\d{1,6})(?:[.,]0+|st|nd|rd|th)?")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def addresses_in(text: str) -> list[str]:
    return [found.strip("<>()[]") for found in _ADDRESS.findall(text)]


def without_addresses(text: str) -> str:
    return _ADDRESS.sub("", text).strip(" ,;:/-–") if _ADDRESS.search(text) else text


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", keyword(text[:MOST_ANSWER_LETTERS])))


def table_name(text: str) -> str:
    """Return the 2 of `Table 2`, `#02` and `2.0`, and the Red of `the red table`."""
    plain = unicodedata.normalize("NFKC", for_matching(text))
    name = " ".join(_TABLE_WORD.sub(" ", plain).split()).strip("#?!.,:-_ ")
    if number := _NUMBER.fullmatch(name):
        return str(int(number[1]))
    if name.casefold() in _NUMBER_WORDS:
        return str(_NUMBER_WORDS.index(name.casefold()) + 1)
    return name[:1].upper() + name[1:]


def tables_in(answer: str) -> tuple[str, ...] | None:
    """Return the tables that would do, or none if any would. None if the answer names no table."""
    if _NO_WISH.fullmatch(_words(answer)):
        return ()
    if _BESIDE.search(_words(answer)):
        return None
    pieces = [answer] if _NUMBER.fullmatch(answer) else re.split(r"(?i)[,;/\n]|\bor\b", answer)
    names = tuple(dict.fromkeys(filter(None, map(table_name, pieces))))
    too_long = (
        len(name) > MOST_TABLE_LETTERS or len(name.split()) > MOST_TABLE_WORDS for name in names
    )
    return None if any(too_long) or not names else names


def roles_in(answer: str, roles: Vocabulary) -> tuple[str, ...] | None:
    """Return the roles that would do, or none if any would. None if the answer names no role."""
    said = _words(answer)
    liked, *refused = (_roles_named(part, roles) for part in _REFUSING.split(said, maxsplit=1))
    if refused and refused[0] and not liked:
        return tuple(role for role in roles.ids if role not in refused[0])
    return liked or (() if _NO_WISH.fullmatch(said) else None)


def _roles_named(said: str, roles: Vocabulary) -> tuple[str, ...]:
    spelt = {role: role for role in roles.ids} | dict(roles.synonyms)
    known = {_words(name).replace(" ", ""): role for name, role in spelt.items()}
    words = said.split()
    runs = ["".join(words[at : at + n]) for at in range(len(words)) for n in (3, 2, 1)]
    exact = [run for run in runs if run in known]
    near = filter(None, (closest(word, known, 0.8) for word in words if len(word) > 3))
    return tuple(dict.fromkeys(known[name] for name in [*exact, *near]))


def natural_order(name: str) -> tuple[Any, ...]:
    """Table 2 comes before table 10."""
    from natsort import natsort_key

    return natsort_key(keyword(name))


MOST_NAME_LETTERS = 100
_PLAYER_WORDS = ["attendee", "attendee name", "participant", "badge name", "name on badge"]
_PLAYER_WORDS += ["names", "players", "attendees", "participants", "people", "who"]

# Any other question's answers go to the table's game master, who has no need of these.
_FOR_THE_ORGANISER = re.compile(
    r"\b(?:(?:tele)?phone|mobile|address|postcode|zip|e-?mail|contact|birth|paid|payment|price|fee"
    r"|ticket|order|id|ip|agree|consent|terms|newsletter|password)\b"
)
# Headings are matched whole: "Anything the table should know?" asks for no table.
_WISHING = (
    *("no", "number", "name", "assigned", "choice", "preference", "prefer", "wish", "wanted"),
    *(f"{wish} {verb}" for wish in ("", "want", "prefer") for verb in ("", "play", "sit", "join")),
)


@dataclass(frozen=True)
class SignUp:
    """Any of `tables` and of `roles` would do. `agent` is sound, but only `given` is theirs."""

    name: str
    place: Place
    sent: str = ""
    tables: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    agent: Any = None
    given: dict[str, Any] = field(default_factory=dict)
    has_numbers: bool = False
    portrait: Path | None = None

    @property
    def brought(self) -> Any:
        return self.agent if self.has_numbers else None

    @property
    def checksum(self) -> str:
        given = self.given
        if "notes" not in given:
            # Saved rooms hold checksums in which a player's notes go by this key.
            given = {"notes" if key == PRIVATE_NOTES else key: given[key] for key in given}
        answers = [sorted(map(keyword, self.tables)), sorted(self.roles), plain(given)]
        return f"{digest(answers):032x}"[:8]


def read_sign_ups(loader: Loader, path: Path, game: AnyGame) -> list[SignUp]:
    if path.suffix.lower() not in TABLE_ENDINGS:
        hint = f"name the form's export, which ends in one of {', '.join(TABLE_ENDINGS)}"
        raise Refusal("wrong-file-type", Place(shown(path)), "this is not a spreadsheet", hint)
    loader.inputs.add(real(path))
    columns, problems, told = _columns(game), loader.problems, loader.column_choices
    if not told.has_headings and "player" not in told.keys.values():
        told.keys = {"A": "player", **told.keys}
    with _hiding_addresses(loader):
        table = _with_players(
            read_table(path, columns, problems, None, loader.column_choices), columns, game
        )
        loader.columns_used.update(dict.fromkeys(table.uses))
        if not any(use.key in ("player", "name") for use in table.uses):
            hint = loader.column_choices.advice or 'say which does, as in --column "B=player"'
            message = "no column holds the players' names"
            raise Refusal("missing-key", Place(shown(path), 1, 1), message, hint)
        rows = [
            _named(_scrubbed(_with_free_answers(row), game), game)
            for row in table.rows
            if _plays(row, game)
        ]
        if len(rows) > 2 * MOST_PLAYERS:
            raise too_many_players(path)
        unnamed = game.say("room.unnamed")
        rows = latest_rows(rows, "player", lambda a, b: _same_person(a, b, unnamed), problems)
        stand_in = plain(game.recruit(1, 0)[0])
        sign_ups = []
        for row in rows:
            with problems.catching():
                sign_ups.append(_with_agent(loader, path, row, game, stand_in))
    return sign_ups


def too_many_players(path: Path) -> Refusal:
    message = f"a room has at most {MOST_PLAYERS} players"
    return Refusal("over-limit", Place(shown(path)), message, "split the sheet into several rooms")


@contextmanager
def _hiding_addresses(loader: Loader) -> Iterator[None]:
    """Keep email addresses out of the problems that are found inside this block.

    The reader quotes headings and cells, and any of them may hold one.
    """
    problems = loader.problems
    try:
        with problems.catching():
            yield
    finally:
        hide = without_addresses
        found = [
            replace(problem, hint=problem.hint and hide(problem.hint)) for problem in problems.found
        ]
        problems.found = {
            replace(problem, message=hide(problem.message)): None for problem in found
        }
        uses = [
            replace(use, heading=hide(use.heading))
            for use in [*loader.columns_used, *loader.column_choices.unknown_columns]
        ]
        loader.columns_used = dict.fromkeys(uses)
        loader.column_choices.headings_seen = dict.fromkeys(
            map(hide, loader.column_choices.headings_seen)
        )
    problems.stop_on_error()


def _columns(game: AnyGame) -> Columns:
    base = roster_columns([game])
    keys = [
        replace(key, words=[*key.words, *_PLAYER_WORDS]) if key.name == "player" else key
        for key in base.keys
    ]
    keys.append(Key("table", ["group", *(f"table {word}" for word in _WISHING)]))
    # It is read so that a row with nothing else is still somebody.
    keys.append(Key("email", ["e mail", "email address", "e mail address"], many=True))
    if roles := game.team_maker.roles.ids:
        options = [game.team_maker.role_name(role) for role in roles]
        words = [f"{noun} {word}" for noun in ("role", "roles") for word in ("", *_WISHING)]
        keys.append(Key("role", words, many=True, options=options))
    return replace(
        base,
        keys=keys,
        least=1,
        names_a_row=("player", "name"),
        private_keys=("notes",),
        is_fact=lambda heading: not _FOR_THE_ORGANISER.search(keyword(heading)),
    )


def _with_players(table: SpreadsheetTable, columns: Columns, game: AnyGame) -> SpreadsheetTable:
    """Decide which column names the players.

    On a sign-up sheet, a plain "Name" is the player's, unless the sheet is a list of agents.
    """
    keys = {use.key: use.heading for use in table.uses}
    if "player" in keys or "name" not in keys:
        return table
    words = keyword(keys["name"]).replace("'", "-").replace("’", "-").strip("?*:").split("-")
    ranked = any(group.column(key) for group in _ranks(game) for key in keys if key)
    if set(words) & set(columns.subjects) or (ranked and "your" not in words):
        return table
    for row in table.rows:
        if "name" in row.cells:
            row.cells["player"] = row.cells.pop("name")
    uses = [replace(use, key="player") if use.key == "name" else use for use in table.uses]
    return SpreadsheetTable(table.rows, uses)


def _ranks(game: AnyGame) -> Sequence[RankFields]:
    return [group for group in game.agent_fields if isinstance(group, RankFields)]


def _plays(row: Row, game: AnyGame) -> bool:
    if (cell := row.cells.pop("game", None)) is None:
        return True
    meant = game.content.vocabulary("game").look_up(cell)
    if meant is None:
        message = f"{quoted(cell)} is no game that spypress knows, so this player gets {game.id}"
        game.problems.warning(
            "unclear-game", cell.place, message, "delete the row if that is wrong"
        )
    elif meant != game.id:
        message = f"this player asked for {meant}, and is not seated in this room"
        hint = f'seat them with "spypress tables {meant}", into another folder'
        game.problems.warning("unread-row", cell.place, message, hint)
    return meant in (None, game.id)


def _with_free_answers(row: Row) -> Row:
    """Add the form's other answers to the private notes, each after its question."""
    lines = [row.cells[PRIVATE_NOTES]] if PRIVATE_NOTES in row.cells else []
    for question, answer in row.facts.items():
        colon = "" if question.endswith((":", "?")) else ":"
        lines.append(Text(f"{question}{colon} {answer}", answer.place))
    if lines:
        row.cells[PRIVATE_NOTES] = Text("\n".join(lines), lines[0].place)
    return row


def _scrubbed(row: Row, game: AnyGame) -> Row:
    email, cells = row.cells.pop("email", row.email), {}
    for key, cell in row.cells.items():
        if found := addresses_in(cell):
            if key == "player" and not email:
                email = found[0]
            message = "an e-mail address is never printed or saved, so this one is left out"
            game.problems.warning("address-removed", cell.place, message, "take it out of the cell")
        if kept := without_addresses(cell):
            cells[key] = Text(kept, cell.place)
    return replace(row, cells=cells, email=email, sent=without_addresses(row.sent))


def _named(row: Row, game: AnyGame) -> Row:
    name = row.cells.get("player") or row.cells.get("name")
    if name is None:
        name = Text(game.say("room.unnamed"), row.place)
        message = f"this row has no name, so its player is seated as {quoted(name)}"
        hint = 'put their name after "player:" in their agent\'s file'
        game.problems.warning("no-value", row.place, message, hint)
    elif len(name) > MOST_NAME_LETTERS:
        message = f"a player's name has at most {MOST_NAME_LETTERS} letters"
        game.problems.error("over-limit", name.place, message, "shorten it")
    row.cells["player"] = Text(re.sub("[ \t\n]+", " ", name), name.place)
    return row


def _same_person(row: Row, other: Row, unnamed: str) -> bool:
    """Say whether two rows with one name are of one person.

    People send a form again, but seldom type a list's row twice.
    """
    if row.email and other.email:
        return keyword(row.email) == keyword(other.email)
    return row.cells["player"] != unnamed and (bool(row.sent) or row.cells == other.cells)


def _wishes(row: Row, game: AnyGame) -> SignUp:
    table, role, maker = row.cells.pop("table", None), row.cells.pop("role", None), game.team_maker
    tables, roles = tables_in(table or ""), roles_in(role or "", maker.roles)
    if table and tables is None:
        message = f"{quoted(table)} is not the name of a table, so any table will do"
        hint = "write a table's number or short name; give friends the same one"
        game.problems.warning("unclear-wish", table.place, message, hint)
    if role and roles is None:
        message = f"{quoted(role)} names no role, so any role will do"
        hint = f"choose from {', '.join(map(maker.role_name, maker.roles.ids))}"
        game.problems.warning("unclear-wish", role.place, message, hint)
    sent = " ".join(row.sent.split())[:MOST_NAME_LETTERS]
    return SignUp(row.cells.pop("player"), row.place, sent, tables or (), roles or ())


def _with_agent(loader: Loader, path: Path, row: Row, game: AnyGame, stand_in: Any) -> SignUp:
    """Read a row's player, with the agent that they brought.

    The `stand_in` fills the gaps in half an agent, so that the half can be checked.
    """
    sign_up = _wishes(row, game)
    if not row.cells:
        return sign_up
    tree = agent_tree(row, game)
    keys = [field_name(key) for key in tree if key not in ("game", "kind")]
    needed = (
        key for key, declared in game.agent_model.model_fields.items() if declared.is_required()
    )
    gaps = Text(
        to_inline_yaml(
            {required: stand_in[required] for required in needed if required not in keys}
        ),
        row.place,
    )
    filling: Any = read_inline(gaps, game.problems)
    tree.update(filling)
    night = game.night_keys.model_construct(
        game=game.id, house_rules=game.house_rules_model.model_construct(**game.layers.from_table)
    )
    member = load_agent(loader, Source(path, tree, "agent"), night, game.content)
    return replace(
        sign_up,
        agent=member.agent,
        given={key: value for key, value in member.agent if key in keys},
        has_numbers=any(group.key in keys for group in _ranks(game)),
        portrait=member.portrait_file,
    )
