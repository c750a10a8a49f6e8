"""Tell which of a sheet's players are new to a room that has been seated once."""

from collections.abc import Callable, Sequence

from spypress.base.problems import Place, Problems, quoted
from spypress.base.text import keyword
from spypress.convention.sign_ups import SignUp
from spypress.convention.tables import RoomTable
from spypress.loading.room_file import SeatedPlayer


def sort_arrivals(
    sign_ups: Sequence[SignUp],
    noted: Sequence[SeatedPlayer],
    tables: Sequence[RoomTable],
    unseated: Sequence[str],
    problems: Problems,
) -> tuple[list[SeatedPlayer], list[SignUp]]:
    """Return the notes on those who have an agent in the room, and the players with none.

    One whose file is among the `unseated` has dropped out, and is not seated again.
    """
    members = [member for table in tables for member in table.night.team]
    files = {member.saved.path.name: member for member in members}
    by_player = {keyword(member.agent.player or ""): member for member in members}
    seats, claimed = [], set[int]()
    dropped = [note for note in noted if note.agent in unseated]
    for note in (note for note in noted if note not in dropped):
        if member := files.get(note.agent) or by_player.get(keyword(note.name)):
            if id(member) not in claimed:
                seats.append((note, member))
            claimed.add(id(member))
    # The organiser may have added an agent by hand.
    seats += [
        (SeatedPlayer(name=member.agent.player, agent=member.saved.path.name), member)
        for member in members
        if member.agent.player and id(member) not in claimed
    ]
    now = {id(note): keyword(member.agent.player or "") for note, member in seats}
    clues: list[Callable[[SeatedPlayer, SignUp], bool]] = [
        lambda note, sign_up: (
            _named(note, sign_up) and (note.sent or "", note.answers) == _marks(sign_up)
        ),
        lambda note, sign_up: _named(note, sign_up) and note.sent == sign_up.sent,
        lambda note, sign_up: _named(note, sign_up) and note.answers == sign_up.checksum,
        _named,
        lambda note, sign_up: now[id(note)] == keyword(sign_up.name),
        # A name has been corrected on the sheet. A date alone is shared by too many.
        lambda note, sign_up: ":" in sign_up.sent and note.sent == sign_up.sent,
    ]
    left, new = list(seats), list(sign_ups)
    for clue in clues:
        for seat in list(left):
            if found := next((sign_up for sign_up in new if clue(seat[0], sign_up)), None):
                left.remove(seat)
                new.remove(found)
                renamed = not _named(seat[0], found) and now[id(seat[0])] != keyword(found.name)
                if renamed or seat[0].answers not in (None, found.checksum):
                    _warn_of_new_answers(found, seat[1].saved.place(), problems)
    for note, member in left:
        if note.answers:
            message = f"{quoted(note.name)} is no longer on the sheet, and keeps this seat"
            hint = "if they are not coming, delete this file and print the table again"
            problems.warning("already-seated", member.saved.key_place("player"), message, hint)
    for note in dropped:
        if found := next((sign_up for sign_up in new if _named(note, sign_up)), None):
            new.remove(found)
            message = f"{quoted(note.name)} has dropped out, and is not seated again"
            hint = f"if they are coming after all, put {note.agent} back at a table"
            problems.warning("dropped-out", found.place, message, hint)
    return [*(note for note, _ in seats), *dropped], new


def _named(note: SeatedPlayer, sign_up: SignUp) -> bool:
    return keyword(note.name) == keyword(sign_up.name)


def _marks(sign_up: SignUp) -> tuple[str, str]:
    return sign_up.sent, sign_up.checksum


def _warn_of_new_answers(sign_up: SignUp, agent: Place, problems: Problems) -> None:
    message = f"{quoted(sign_up.name)} was seated with other answers, and stays as seated"
    hint = f"edit or move {agent.file}; or delete it, and run this again to seat them afresh"
    problems.warning("already-seated", sign_up.place, message, hint)
