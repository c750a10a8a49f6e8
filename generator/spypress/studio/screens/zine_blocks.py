"""The menu of what can be put into a chapter: boxes, live blocks and the folder's agents."""

from collections import defaultdict
from contextlib import suppress

from spypress.base.problems import Refusal, Stop
from spypress.base.reach import path_from
from spypress.base.text import in_words
from spypress.gamekit.guide import say
from spypress.loading.sources import read_sources
from spypress.studio.documents.drafts import DraftCheck
from spypress.studio.folder import files_in_folder
from spypress.studio.reports import Report
from spypress.studio.screens.zine_pages import Looking

_LAYOUT = ("sidebar", "memo", "quote", "d6", "table", "pagebreak")


def block_menu(checking: DraftCheck) -> Report:
    """List, under each group's name, the words and the Markdown of each of its choices."""
    from spypress.zine.catalogue import insertable_blocks

    loader = checking.tools.loader
    content = loader.content_for(checking.source.tree, checking.path)
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    groups[say("zines.insert.groups.layout")] = [
        (
            say(f"zines.insert.layout.{layout}.name"),
            say(f"zines.insert.layout.{layout}.text").strip(),
        )
        for layout in _LAYOUT
    ]
    beside = checking.target_of(
        Looking.model_validate(checking.view).chapter or "chapter.md"
    ).parent
    for path in files_in_folder():
        with suppress(Stop, Refusal):
            if agents := [
                source for source in read_sources(loader, [path]) if source.kind == "agent"
            ]:
                names = ", ".join(str(source.tree.find("name") or path.stem) for source in agents)
                line = f'::agent "{path_from(beside, path)}"'
                groups[say("zines.insert.groups.agent")].append((names, line))
    for block in sorted(
        insertable_blocks(content), key=lambda candidate: candidate.kind == "entry"
    ):
        title = block.title[:1].upper() + block.title[1:]
        if block.kind == "entry":
            group = say("zines.insert.groups.entry", list=in_words(block.line.split()[1]).lower())
        else:
            group = say(f"zines.insert.groups.{block.kind}")
            if block.game:
                title += f" · {content.games[block.game].say(f'games.{block.game}')}"
        groups[group].append((title, block.line))
    return {"ok": True, "groups": groups}
