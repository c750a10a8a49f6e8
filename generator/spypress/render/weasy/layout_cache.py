"""Spare WeasyPrint the styles and line breaks that it has worked out before.

A hundred handouts are mostly the same rules in the same styles, and a page that is fitted is laid
out several times. The PDFs are the same bytes with or without this. It applies only under our own
font configurations, so a program that also uses WeasyPrint itself sees no change.
"""

from collections.abc import Callable, Mapping
from copy import copy
from functools import cache
from importlib import import_module
from typing import Any
from xml.etree.ElementTree import Element

from spypress.render.weasy.line_breaks import first_full_line

# Past these, searching or keeping styles costs more than making them.
MOST_ALIKE = 24
MOST_KINDS = 5000


def cache_layout_under(font_configuration: Any) -> None:
    _wrap_weasyprint()
    font_configuration.known_styles = {}


def _is_ours(font_configuration: Any) -> bool:
    return hasattr(font_configuration, "known_styles")


@cache
def _wrap_weasyprint() -> None:
    css: Any = import_module("weasyprint.css")
    inline: Any = import_module("weasyprint.layout.inline")
    preferred: Any = import_module("weasyprint.layout.preferred")
    css.StyleFor.set_computed_styles = _sharing(css.StyleFor.set_computed_styles)
    inline.split_first_line = preferred.split_first_line = _remembering(inline.split_first_line)
    inline.strut = _once_a_style(inline.strut)


def _sharing(compute: Callable[..., None]) -> Callable[..., None]:
    """A style is filled in as it is read, so an equal one that has been used is nearly free."""

    def share(style_for: Any, element: Any, *args: Any, **kwargs: Any) -> None:
        compute(style_for, element, *args, **kwargs)
        # Pages' styles are left alone, since layout writes to them.
        if not _is_ours(style_for.font_config) or not isinstance(element, Element):
            return
        known = style_for.font_config.known_styles
        styles, where = style_for.get_computed_styles(), (element, kwargs.get("pseudo_type"))
        style = styles[where]
        if style.is_root_element and len(known) > MOST_KINDS:
            known.clear()
        # A known style keeps its parent alive, so the id is not reused. The stylesheets decide the
        # size of the page, on which some units depend.
        under = tuple(style_for._sheets) if style.is_root_element else id(style.parent_style)
        alike = known.setdefault((under, style.pseudo_type, *style.cascaded), [])
        values = _comparable(style.cascaded) if "--" in element.get("style", "") else style.cascaded
        for earlier, its_values in alike:
            if its_values == values:
                styles[where] = earlier
                return
        if len(alike) < MOST_ALIKE:
            alike.append((style, values))

    return share


def _comparable(cascaded: Mapping[str, Any]) -> object:
    """An element's own custom properties hold tokens, and no two of those are equal."""
    return [
        ([token.serialize() for token in value] if name.startswith("__") else value, weight)
        for name, (value, weight) in cascaded.items()
    ]


def _remembering(split: Callable[..., Any]) -> Callable[..., Any]:
    def first_line(text: str, style: Any, context: Any, *args: Any, **kwargs: Any) -> Any:
        if not _is_ours(style.font_config):
            return split(text, style, context, *args, **kwargs)
        # In a column of dice, only the line and the letter after it count.
        end = text.find("\n") if style["white_space"] == "pre" else -1
        key = (text if end < 0 else text[: end + 2], *args, *kwargs.items())
        lines = vars(style).setdefault("known_lines", {})
        if key not in lines:
            lines[key] = first_full_line(split, text, style, context, *args, **kwargs)
        layout, *measures = lines[key]
        return copy(layout), *measures  # Drawing changes it.

    return first_line


def _once_a_style(strut: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def known_strut(style: Any) -> Any:
        if not _is_ours(style.font_config):
            return strut(style)
        if "known_strut" not in vars(style):
            style.known_strut = strut(style)
        return style.known_strut

    return known_strut
