"""Keep a campaign from repeating what its earlier nights used."""

from collections.abc import Sequence

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.model.dealer import Dealer
from spypress.model.files import Played, last_played
from spypress.model.game import AnyGame
from spypress.model.nights import LoadedNight, PublicHalf, SecretHalf
from spypress.model.schemas import DeclaredList
from spypress.read.library import Entry

LAST = "last"
# Under this purpose, a campaign remembers the missions of ours and the packs' that it has played.
MISSIONS = "missions"


def dealer_for(loaded: LoadedNight) -> Dealer:
    """Make the dealer for a night, which knows what its file and its campaign have drawn."""
    night, played = loaded.saved.value, last_played(loaded.history)
    called_back = returning_entry(loaded.game, loaded.history, night.returning)
    recalled = {returning_list(loaded.game).name: called_back} if called_back else {}
    dealer = Dealer(loaded.seed, night.avoid, night.draws, played, recalled, loaded.shown)
    dealer.share(loaded.game.room_draws, night.room_seed)
    return dealer


def returning_list(game: AnyGame) -> DeclaredList:
    """Return the list from which a night's `returning` brings somebody back."""
    return next(listed for listed in game.declarations.lists.values() if listed.returning)


def met_before(game: AnyGame, history: Sequence[Played]) -> list[tuple[Entry, int]]:
    """List those who could return, each with the number of the last night that they were in."""
    name = returning_list(game).name
    met = last_played(history).get(name, {})
    known = game.entries_of_any_era(name) if met else []
    return [(entry, met[entry.id]) for entry in known if entry.id in met]


def returning_entry(game: AnyGame, history: Sequence[Played], typed: str | None) -> str | None:
    """Return the id of the earlier entry that is meant: by id, by name, or as the last night's."""
    if typed is None:
        return None
    met, noun, place = met_before(game, history), returning_list(game).returning, place_of(typed)
    if not met:
        hint = 'only a night that has "after" can bring one back'
        if history:
            hint = f"only a drawn {noun} can; put one from a mission's file in the next one's cast"
        raise Refusal("unknown-id", place, f"no {noun} of an earlier night can return", hint)
    if keyword(typed) == LAST:
        found = [entry for entry, number in met if number == history[-1].number]
    else:
        found = [
            entry
            for entry, _ in met
            if keyword(typed) in map(keyword, (entry.id, entry.name, entry.short_name or ""))
        ]
    if len(found) > 1:
        message = f"{quoted(typed)} could be {' or '.join(quoted(entry.name) for entry in found)}"
        raise Refusal(f"ambiguous-{noun}", place, message, "give the name of one")
    if not found:
        message = f"{quoted(typed)} is not a {noun} of an earlier night"
        hint = suggest(typed, [entry.name for entry, _ in met])
        raise Refusal("unknown-id", place, message, hint)
    return found[0].id


def warn_of_repeats(loaded: LoadedNight, dealer: Dealer) -> None:
    """Name the lists that have run out, and anyone who was called back in vain."""
    problems, night = loaded.game.problems, loaded.saved
    for purpose, number in dealer.repeats.items():
        message = (
            f"the {purpose.replace('_', ' ')} that suit this night have run out, "
            f"so the oldest come round again, from night {number}"
        )
        problems.warning("list-ran-out", night.key_place("after"), message, "a pack can add more")
    if dealer.recalled and not dealer.returned():
        noun = returning_list(loaded.game).returning
        message = f"this {noun} does not return, since the night has no place for them"
        hint = 'check that its "secrets", "era" and "draws" do not call for another'
        problems.warning("overridden", night.key_place("returning"), message, hint)


def played_of(
    loaded: LoadedNight, public: PublicHalf, secret: SecretHalf, dealer: Dealer
) -> Played:
    """Sum a night up for the nights that follow it, once all has been dealt."""
    drew = dealer.used_up()
    # A record states its title, and so does not draw it.
    all_titles = public.game.entries_of_any_era("titles")
    if titles := [title.id for title in all_titles if title.text == public.title]:
        drew["titles"] = titles
    if loaded.mission and loaded.mission.value.id:
        drew[MISSIONS] = [loaded.mission.value.id]
    return Played.model_construct(
        number=public.number_in_campaign,
        title=public.title,
        date=public.date,
        team=[member.agent.name for member in public.team],
        story=dict(secret.story),
        debrief=loaded.saved.value.debrief,
        drew=dict(sorted(drew.items())),
    )
