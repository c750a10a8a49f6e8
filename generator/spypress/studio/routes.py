"""Every screen of the studio: its place in the menu, its pages and its calls.

What answers each is in `editing/`. app.py makes the routes, so none can be without the guards.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, get_type_hints

from pydantic import BaseModel

from spypress.editing import (
    agents,
    card_sets,
    cards,
    decks,
    following,
    importing,
    missions,
    night_drafts,
    nights,
    printing,
    props,
    room_changes,
    rooms,
    zine_folders,
    zine_pages,
    zines,
)
from spypress.editing.drafts import DraftCheck
from spypress.editing.editor import DraftCall, Editor, editor_of
from spypress.editing.folder import files_in_folder
from spypress.editing.workspace import Answer, Query, StudioContext, Upload, View

Page = Callable[[StudioContext, Query], View]
Call = Callable[[StudioContext, Any], Answer]
Action = Callable[[DraftCheck], Answer]


@dataclass(frozen=True)
class Screen:
    """One screen of the studio.

    `name` is that of its wording file and its stylesheet. Each call, upload and action is at
    /api/NAME/FUNCTION. A page needs no token, so it must change nothing.
    """

    name: str
    pages: Mapping[str, Page] = field(default_factory=dict)
    # The second argument of each, `call`, is a pydantic model.
    calls: Sequence[Call] = ()
    uploads: Sequence[Callable[[StudioContext, Upload], Answer]] = ()
    # An editor brings its list at /NAME, its form at /KIND, and the calls that every kind has.
    editor: Editor | None = None
    # Further calls about the draft on the editor's page.
    actions: Sequence[Action] = ()

    def all_pages(self) -> dict[str, Page]:
        pages = dict(self.pages)
        if editor := self.editor:
            pages[f"/{self.name}"] = editor.listing
            pages[f"/{editor.kind.name}"] = partial(editor_of, usual=editor)
        return pages

    def all_calls(self) -> dict[str, tuple[type[BaseModel], Call]]:
        """Return, by name, what each call is sent and what answers it."""
        calls, actions = list(self.calls), dict[str, tuple[type[BaseModel], Call]]()
        if editor := self.editor:
            calls += [editor.save, editor.users, editor.delete, editor.restore]
            calls += [editor.duplicate, editor.rename]
            for action in (editor.kind.check, editor.kind.preview, *self.actions):
                actions[action.__name__] = DraftCall, partial(editor.act, action)
        return actions | {call.__name__: (get_type_hints(call)["call"], call) for call in calls}

    def all_uploads(self) -> dict[str, Callable[[StudioContext, Upload], Answer]]:
        uploads = [*self.uploads, *([self.editor.picture] if self.editor else [])]
        return {upload.__name__: upload for upload in uploads}


def first_page(context: StudioContext, query: Query) -> View:
    """Show a way in if the folder is empty, or else its agents."""
    if files_in_folder():
        return agents.EDITOR.listing(context, query)
    return View("home.html", {"games": [*context.games(), *context.pack_games()[0]]})


MENU = ("agents", "nights", "missions", "cards", "props", "zines", "decks", "printing")
SCREENS = (
    Screen("home", pages={"/": first_page, "/open": editor_of}),
    Screen(
        "agents",
        editor=agents.EDITOR,
        actions=[agents.roll, agents.redraw_face, agents.download],
        calls=[importing.undo_import],
        uploads=[importing.import_file],
    ),
    Screen(
        "nights",
        editor=nights.EDITOR,
        actions=[
            nights.draw_again,
            nights.draw_afresh,
            night_drafts.other_agents,
            nights.download,
            nights.download_packets,
            nights.count_paper,
        ],
        pages={"/next-night": following.show_next, "/night-for": nights.night_for},
        calls=[following.plan_next, following.make_next],
    ),
    Screen(
        "rooms",
        pages={"/room": rooms.show_room},
        calls=[
            rooms.download,
            room_changes.move_player,
            room_changes.change_settings,
            room_changes.rename_room,
            room_changes.room_users,
            room_changes.delete_room,
            room_changes.restore_room,
        ],
        uploads=[rooms.seat],
    ),
    Screen(
        "cards",
        editor=cards.EDITOR,
        actions=[cards.download],
        pages={"/card-set": card_sets.page},
        calls=[card_sets.hand, card_sets.download_sets, card_sets.icons, card_sets.named_icons],
        uploads=[cards.spreadsheet],
    ),
    Screen("missions", editor=missions.EDITOR, actions=[missions.download]),
    Screen("props", editor=props.EDITOR, actions=[props.download]),
    Screen(
        "zines",
        editor=zines.EDITOR,
        actions=[
            zines.new_chapter,
            zines.add_chapters,
            zines.block_menu,
            zine_pages.shop_length,
            zine_pages.download,
        ],
        calls=[zines.start, zines.start_from_bundled, zines.adopt],
        uploads=[zine_folders.add_file],
    ),
    Screen("decks", pages={"/decks": decks.page}, calls=[decks.hand, decks.download]),
    Screen(
        "printing",
        pages={"/printing": printing.page},
        calls=[
            printing.preview,
            printing.one_sheet,
            printing.all_sheets,
            printing.test_page,
            printing.save_readings,
            printing.calibration,
            printing.remove_calibration,
        ],
    ),
)
