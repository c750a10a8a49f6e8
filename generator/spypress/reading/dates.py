"""Dates as people write them."""

import re
from datetime import datetime
from typing import Any

from spypress.base.problems import quoted
from spypress.base.text import Text, for_matching
from spypress.reading.values import ReadingContext, Words, invalid

# Two defaults that differ in every part show which parts the text itself gave.
_DEFAULTS = (datetime(2001, 1, 1), datetime(2004, 3, 2))
_NUMERIC = re.compile(r"(?<![\d/.-])(\d{1,2}) ?[/.-] ?(\d{1,2}) ?[/.-] ?(\d{4}|\d{2})(?!\d)")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Date(Words):
    """A whole date becomes 2027-03-12, with any time after it. Other text stays as typed."""

    def read(self, value: object, context: ReadingContext | None) -> Text:
        from dateutil import parser

        text = super().read(value, context)
        plain = for_matching(text)
        numeric = _NUMERIC.search(plain)
        if (
            numeric
            and numeric[1].lstrip("0") != numeric[2].lstrip("0")
            and max(int(numeric[1]), int(numeric[2])) <= 12
        ):
            hint = "write the month as a word, as in 3 April 2027, or the year first: 2027-04-03"
            raise invalid(
                "ambiguous-date", f"{quoted(text)} could have the day or the month first", hint
            )
        if not numeric and not re.search(r"\d{4}", text):
            return text
        try:
            one, other = (
                parser.parse(plain, default=day, ignoretz=True, dayfirst=False) for day in _DEFAULTS
            )
        except (ValueError, OverflowError):
            if re.fullmatch(r"[\d/. -]+", plain):
                raise invalid(
                    "bad-date",
                    f"there is no such date as {quoted(text)}",
                    "check the day and the month",
                ) from None
            return text
        if one != other:
            return text
        named = re.search(rf"\b({'|'.join(_WEEKDAYS)})", text.lower())
        if named and named[1] != _WEEKDAYS[one.weekday()]:
            raise invalid(
                "bad-date", f"{one:%d %B %Y} is a {one:%A}", "correct the weekday or the date"
            )
        return Text(one.isoformat(" ", "minutes").removesuffix(" 00:00"), text.place)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}
