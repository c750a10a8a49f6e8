"""Work out how a paragraph or a run looks, from its own settings and the styles behind them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from spypress.zine.word.package import is_on, number, value_at

# Settings by their path in the XML, such as "b", "ind.left" or "numPr.numId".
Settings = Mapping[str, str]

# A character style that has one of these switches it off where the paragraph's style has it too.
_TOGGLES = ("b", "i", "caps", "strike", "vanish")
# These hold a tracked change's earlier settings, or the settings of something else.
_NOT_SETTINGS = ("rPr", "sectPr", "rPrChange", "pPrChange", "tcPrChange", "tblPrChange")
# By the names of Word's own styles, which are English in every language.
_ROLES = {
    "title": "title",
    "subtitle": "subtitle",
    **dict.fromkeys(("quote", "intensequote", "blocktext", "quotations"), "quote"),
    **dict.fromkeys(("tocheading", "contentsheading", "tableoffigures"), "contents"),
    **{f"toc{level}": "contents" for level in range(1, 10)},
    **{f"heading{level}": f"h{min(level, 6)}" for level in range(1, 10)},
}
_BODY_TEXT_LEVEL = 9
_MOST_ANCESTORS = 50


@dataclass(frozen=True)
class Format:
    """Settings for a paragraph, for the runs in it, and for the table cell around it."""

    paragraph: Settings = field(default_factory=dict)
    run: Settings = field(default_factory=dict)
    cell: Settings = field(default_factory=dict)

    def under(self, other: "Format") -> "Format":
        """Return this format with another laid over it."""
        return Format(
            {**self.paragraph, **other.paragraph},
            {**self.run, **other.run},
            {**self.cell, **other.cell},
        )


def settings_in(holder: Element | None) -> dict[str, str]:
    """Flatten an element such as `pPr` or `rPr`."""
    settings: dict[str, str] = {}
    for setting in () if holder is None else holder:
        if setting.tag in _NOT_SETTINGS:
            continue
        if setting.tag == "shd":
            # A shading replaces the inherited one whole.
            settings |= {"shd.fill": "auto", "shd.color": "auto"}
        settings[setting.tag] = setting.get("val", "1")
        settings |= {f"{setting.tag}.{key}": value for key, value in setting.items()}
        for inner in setting:
            if inner.tag == "tab":
                leader = "clear" if inner.get("val") == "clear" else inner.get("leader", "none")
                settings[f"tab.{inner.get('pos')}"] = leader
            else:
                settings[f"{setting.tag}.{inner.tag}"] = inner.get("val", "1")
    return settings


def _format_in(holder: Element) -> Format:
    cell = settings_in(holder.find("tblPr")) | settings_in(holder.find("tcPr"))
    return Format(settings_in(holder.find("pPr")), settings_in(holder.find("rPr")), cell)


class Styles:
    """A file's styles, each followed through all that it is based on."""

    def __init__(self, root: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in root.findall("style")}
        self._usual_paragraph = next(
            (
                style_id
                for style_id, style in self._styles.items()
                if style.get("type") == "paragraph" and is_on(style.get("default"))
            ),
            "",
        )
        self._defaults = Format(
            settings_in(root.find("docDefaults/pPrDefault/pPr")),
            settings_in(root.find("docDefaults/rPrDefault/rPr")),
        )
        self._formats: dict[tuple[str, ...], Format] = {}

    def ancestry(self, style_id: str) -> list[str]:
        """Return a style's id, followed by the ids of those that it is based on."""
        ids: list[str] = []
        while style_id and style_id not in ids and len(ids) < _MOST_ANCESTORS:
            ids.append(style_id)
            style = self._styles.get(style_id)
            style_id = "" if style is None else value_at(style, "basedOn")
        return ids

    def format_of(self, style_id: str, table_parts: Sequence[str] = ()) -> Format:
        """Return a style's format. `table_parts` are those of a table, such as "firstRow"."""
        key = (style_id, *table_parts)
        if key not in self._formats:
            known = (name for name in reversed(self.ancestry(style_id)) if name in self._styles)
            styles = [self._styles[name] for name in known]
            parts = [
                holder
                for part in table_parts
                for style in styles
                for holder in style.findall("tblStylePr")
                if holder.get("type") == part
            ]
            merged = Format()
            for holder in (*styles, *parts):
                merged = merged.under(_format_in(holder))
            self._formats[key] = merged
        return self._formats[key]

    def style_of(self, paragraph: Element) -> str:
        """Return the id of a paragraph's style."""
        return value_at(paragraph, "pPr/pStyle") or self._usual_paragraph

    def paragraph_format(self, paragraph: Element, around: Format) -> Format:
        """Return a paragraph's format. `around` is what its table gives it."""
        own = Format(settings_in(paragraph.find("pPr")))
        styled = self.format_of(self.style_of(paragraph))
        return self._defaults.under(around).under(styled).under(own)

    def run_settings(self, holder: Element | None, paragraph: Format) -> Settings:
        """Return the settings of the run whose `rPr` this is."""
        own = settings_in(holder)
        styled = dict(self.format_of(own.get("rStyle", "")).run)
        for toggle in _TOGGLES:
            if toggle in styled:
                is_set = is_on(styled[toggle]) != is_on(paragraph.run.get(toggle))
                styled[toggle] = "1" if is_set else "0"
        return {**paragraph.run, **styled, **own}

    def role_of(self, paragraph: Element, settings: Settings) -> str:
        """Say whether this is a "title", "subtitle", "quote", "contents", "h1" to "h6" or "p"."""
        names = map(self._name_of, self.ancestry(self.style_of(paragraph)))
        role = next((_ROLES[name] for name in names if name in _ROLES), "p")
        level = number(settings.get("outlineLvl"), -1)
        if role in ("title", "subtitle", "contents") or level < 0:
            return role
        if level < _BODY_TEXT_LEVEL:
            return f"h{min(level + 1, 6)}"
        return "quote" if role == "quote" else "p"

    def _name_of(self, style_id: str) -> str:
        style = self._styles.get(style_id)
        name = style_id if style is None else value_at(style, "name")
        return name.partition(",")[0].replace(" ", "").lower()
