"""The first page: a way in if the folder is empty, or else its agents."""

from spypress.studio.documents.screen import editor_of
from spypress.studio.folder import files_in_folder
from spypress.studio.screen import Query, Screen, StudioContext, View

SCREEN = Screen("home")
SCREEN.page("/open")(editor_of)


@SCREEN.page("/")
def first_page(context: StudioContext, query: Query) -> View:
    if files_in_folder():
        return context.screens["agents"].pages["/agents"](context, query)
    return View("home.html", {"games": context.games()})
