"""The printed matter's own colours, fonts and emblems, for an editor's pages."""

from dataclasses import replace

from spypress.base.document import Theme
from spypress.editing.folder import games_of_packs
from spypress.editing.workspace import Tools
from spypress.model.game import Content
from spypress.pdf.render.fonts import read_font
from spypress.pdf.render.templates import Templates


class FolderLook:
    """The look of our games, and of those that the folder's packs add.

    It sets no type, so it need not wait for the job thread.
    """

    def __init__(self, content: Content) -> None:
        self._content, self._theme = content, content.theme
        self.our_games = content.bundled_games

    def theme_and_games(self) -> tuple[Theme, list[str]]:
        """Return the theme with a colour for every game, and the games' names."""
        colours, games = dict(self._theme.colours), list(self.our_games)
        for game in games_of_packs():
            # The lists of agents and nights say what is wrong with a pack.
            with (loader := Tools(games=[game]).loader).attempting():
                colours[game] = loader.content().theme.colours[game]
                games.append(game)
        return replace(self._theme, colours=colours), games

    def font(self, role: str) -> bytes | None:
        name = self._theme.fonts.get(role)
        return read_font(self._content.search, name) if name else None

    def emblem(self, game: str) -> str | None:
        content = self._content if game in self.our_games else Tools(games=[game]).loader.content()
        if game not in content.games:
            return None
        art = Templates(content.search, content.problems, {"saver": False, "variant": ""})
        accent = content.theme.colours[game].rgb
        return art.render(f"art/{art.emblem(game)}.svg", {"accent": accent})
