"""The columns that a roster may have, and the words that people use for them."""

from collections.abc import Iterator, Sequence

from spypress.base.form import RECORD
from spypress.gamekit.agent_fields import AgentField, ListFields, RankFields
from spypress.gamekit.game import AnyGame
from spypress.reading.headings import PRIVATE_NOTES, Columns, Key
from spypress.reading.tree import field_name

# Keys that go from a column or a field into the agent as they are.
PLAIN_KEYS = ("game", "format", "portrait", PRIVATE_NOTES)
# A column such as "Agency" serves both.
SAME_ACROSS_GAMES = [("organization", "network")]
_SUBJECTS = ("agent", "character", "spy", "pc", "operative", "char")
_WORDS = {
    "name": [
        said for subject in _SUBJECTS for said in (subject, f"{subject} name", f"{subject} called")
    ],
    "player": ["player name", "real name", "own name", "played by", "participant name"],
    "alias": ["cover name", "cryptonym", "handle", "aka", "known as"],
    "organization": ["organisation", "agency", "employer", "affiliation", "work", "works"],
    "quirk": ["habit", "mannerism"],
    "notes": ["note", "comments", "comment", "anything else"],
    "portrait": ["photo", "photograph", "picture"],
}
_TELLING = {
    "alias": ["alias", "code name", "codename", "call sign", "callsign"],
    "quirk": ["quirk"],
}


def roster_columns(games: Sequence[AnyGame]) -> Columns:
    def exact(heading: str) -> str | None:
        if (name := field_name(heading)) in (*RECORD, *PLAIN_KEYS):
            return name
        found = (group.column(heading) for game in games for group in game.agent_fields)
        return next(filter(None, found), None)

    keys = {key.name: key for game in games for group in game.agent_fields for key in _keys(group)}
    keys.setdefault("portrait", Key("portrait", _WORDS["portrait"]))
    keys[PRIVATE_NOTES] = Key(PRIVATE_NOTES, many=True)
    return Columns([*keys.values(), Key("game"), Key("house_rules")], exact, _SUBJECTS, least=2)


def _keys(group: AgentField) -> Iterator[Key]:
    if isinstance(group, RankFields):
        synonyms = group.options.vocabulary.synonyms
        for option in group.options.listed:
            others = [word for word, meant in synonyms.items() if meant == option.id]
            yield Key(option.id, others, [option.id, option.name])
        return
    words, options = [group.label, *_WORDS.get(group.key, ()), *group.declared.headings], []
    if isinstance(group, ListFields):
        words += [group.item, f"{group.item}s"]
        options = [option.name for option in group.options.listed]
    yield Key(
        group.key,
        words,
        [*_TELLING.get(group.key, ()), *group.declared.heading_has],
        many=isinstance(group, ListFields),
        options=options,
        gives_way_to="player" if group.key == "name" else None,
    )
