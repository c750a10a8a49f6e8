"""The entries in content/shared, which both games draw on."""

from typing import Annotated

from pydantic import Field

from spypress.reading.library import Collection, Entry
from spypress.reading.values import Flag, Id, Line, Many, Term


class Phrase(Entry):
    text: Line


class Tradition(Entry):
    """Any given name goes with any family name."""

    given: Annotated[Many[Line], Field(min_length=1, max_length=500)]
    family: Annotated[Many[Line], Field(min_length=1, max_length=500)]
    family_first: Flag = False


class Scheme(Entry):
    kind: Annotated[str, Term("scheme-kind")]
    title: Line
    plan: Line
    deadline: Line
    unstopped: Line


class TiedToSchemes(Entry):
    """`schemes` holds ids and whole kinds. Left empty, the entry suits any scheme."""

    schemes: Many[Id] = []

    def suits(self, scheme: Scheme) -> bool:
        return not self.schemes or scheme.id in self.schemes or scheme.kind in self.schemes


class Villain(TiedToSchemes):
    type: Annotated[str, Term("villain-type")]
    name: Line
    want: Line
    method: Line
    weakness: Line
    lieutenant: Line
    presses: dict[Annotated[str, Term("motivation")], Line] = {}


class Asset(Entry):
    kind: Annotated[str, Term("asset-kind")]
    title: Line
    text: Line
    use: Line


class Location(Entry):
    title: Line
    where: Line
    text: Line
    opening: Line
    danger: Line


class Contact(Entry):
    name: Line
    role: Line
    offers: Line
    price: Line
    doubt: Line


NAMES = Collection("shared/names", Tradition)
ALIASES = Collection("shared/aliases", Phrase)
ORGANIZATIONS = Collection("shared/organizations", Phrase)
QUIRKS = Collection("shared/quirks", Phrase)
SCHEMES = Collection("shared/schemes", Scheme)
VILLAINS = Collection("shared/villains", Villain)
ASSETS = Collection("shared/assets", Asset)
LOCATIONS = Collection("shared/locations", Location)
CONTACTS = Collection("shared/contacts", Contact)
SHARED = (NAMES, ALIASES, ORGANIZATIONS, QUIRKS, SCHEMES, VILLAINS, ASSETS, LOCATIONS, CONTACTS)
