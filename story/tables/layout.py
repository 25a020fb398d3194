"""A table as the GM reads it: each row with its chance, and with what its brackets will do."""

from dataclasses import dataclass, field

from campaigns.pages.odds import percent
from campaigns.viewer import Viewer
from campaigns.words import Text, explain_error, with_dice
from campaigns.writing.links import Links, name_and_label
from campaigns.writing.markdown_parser import BRACKETS
from rules.errors import RuleError
from rules.tables import reading, rolling
from story.tables.models import RandomTable
from story.tables.selectors import finder


@dataclass(frozen=True)
class Part:
    words: str
    kind: str = ""  # table, creature, item, link, aside, or unknown
    address: str = ""


@dataclass(frozen=True)
class Layout:
    die: str = ""
    rows: list[tuple[str, list[Part], str]] = field(default_factory=list)  # the span, words and chance
    faults: list[Text] = field(default_factory=list)
    joined: tuple[int, ...] = ()
    unknown: list[str] = field(default_factory=list)
    headings: tuple[str, ...] = ()


def layout_of(viewer: Viewer, stored: RandomTable) -> Layout:
    viewer.require_gm()
    find, links, unknown = finder(viewer, stored), Links(viewer).within(stored.pk), dict[str, None]()

    def part(inside: str) -> Part:
        name, label = name_and_label(inside)
        if not rolling.names_in(f"[[{inside}]]"):
            return Part(inside)
        found, address = find(name), links.address(name) or ""
        if isinstance(found, rolling.Thing):
            return Part(label, "creature" if found.is_creature else "item", address)
        if not found and not address:
            unknown[name] = None
        return Part(label, "table" if found else "link" if address else "unknown", address)

    def parts(text: str) -> list[Part]:
        return [
            part(piece) if at % 2 else Part(piece, "aside" * (turn % 2))
            for turn, stretch in enumerate(text.split("%%"))
            for at, piece in enumerate(BRACKETS.split(stretch))
        ]

    try:
        table = reading.read(stored.text)
        rows = [(row.span, parts(row.text), percent(table.chance_of(row))) for row in table.rows]
    except RuleError as error:
        return Layout(faults=[explain_error(error)])
    faults: list[Text] = [with_dice(str(explain_error(fault))) for fault in table.faults]
    return Layout(table.die.name, rows, faults, table.joined, [*unknown][:10], table.headings)
