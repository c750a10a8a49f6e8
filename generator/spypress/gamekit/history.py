"""Keep a campaign from repeating what its earlier nights used."""

from collections.abc import Sequence

from spypress.base.problems import Refusal, quoted, suggest
from spypress.base.text import keyword, place_of
from spypress.gamekit.dealer import Dealer
from spypress.gamekit.game import AnyGame
from spypress.gamekit.nights import LoadedNight
from spypress.gamekit.played import Played, last_played
from spypress.gamekit.settled import PublicHalf, SecretHalf

VILLAINS = "villains"
LAST = "last"


def dealer_for(loaded: LoadedNight) -> Dealer:
    """Make the dealer for a night, which knows what its file and its campaign have drawn."""
    night, played = loaded.saved.value, last_played(loaded.history)
    villain = returning_villain(loaded.game, loaded.history, night.returning)
    recalled = {VILLAINS: villain} if villain else {}
    dealer = Dealer(loaded.seed, night.avoid, night.draws, played, recalled)
    dealer.share(loaded.game.room_draws, night.room_seed)
    return dealer


def returning_villain(game: AnyGame, history: Sequence[Played], typed: str | None) -> str | None:
    """Return the id of the earlier villain who is meant: by id, by name, or as the last night's."""
    if typed is None:
        return None
    met, place = last_played(history).get(VILLAINS, {}), place_of(typed)
    villains = (
        [villain for villain in game.entries_of_any_era(VILLAINS) if villain.id in met]
        if met
        else []
    )
    if not villains:
        hint = 'only a night that has "after" can bring one back'
        raise Refusal("unknown-id", place, "no villain of an earlier night can return", hint)
    if keyword(typed) == LAST:
        found = [villain for villain in villains if met[villain.id] == history[-1].number]
    else:
        names = {
            villain.id: (villain.id, villain.name, villain.short_name or villain.name)
            for villain in villains
        }
        found = [
            villain for villain in villains if keyword(typed) in map(keyword, names[villain.id])
        ]
    if len(found) > 1:
        message = (
            f"{quoted(typed)} could be {' or '.join(quoted(villain.name) for villain in found)}"
        )
        raise Refusal("ambiguous-villain", place, message, "give the name of one")
    if not found:
        message = f"{quoted(typed)} is not a villain of an earlier night"
        raise Refusal(
            "unknown-id", place, message, suggest(typed, [villain.name for villain in villains])
        )
    return found[0].id


def warn_of_repeats(loaded: LoadedNight, dealer: Dealer) -> None:
    """Name the lists that have run out, and a villain who was called back in vain."""
    problems, night = loaded.game.problems, loaded.saved
    for purpose, number in dealer.repeats.items():
        message = (
            f"the {purpose.replace('_', ' ')} that suit this night have run out, "
            f"so the oldest come round again, from night {number}"
        )
        problems.warning("list-ran-out", night.key_place("after"), message, "a pack can add more")
    if dealer.recalled and VILLAINS not in dealer.returned():
        message = "this villain does not return, since the night has no place for them"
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
    return Played.model_construct(
        number=public.number_in_campaign,
        title=public.title,
        date=public.date,
        team=[member.agent.name for member in public.team],
        story=dict(secret.story),
        debrief=loaded.saved.value.debrief,
        drew=dict(sorted(drew.items())),
    )
