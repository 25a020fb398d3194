"""A sheet and its checks, as a message."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.words import signed
from characters import game as characters
from characters import pack
from characters.api.shapes import Check
from characters.figure import Figure
from characters.selectors import card_for
from chat.outbox.pages import BOLD, Row
from chat.playing.fighting import state_of
from chat.playing.games import game_of
from chat.playing.notes import Note, button, heading, in_rows

MOST_ITEMS = 80


def _page(viewer: Viewer, figure: Figure) -> dict[str, Any]:
    return characters.game_of(viewer).sheet_context(viewer, figure, pack.WHOLE)


def checks_of(viewer: Viewer, figure: Figure) -> list[Check]:
    return game_of(viewer).sheets.checks_on(_page(viewer, figure))


def _named(check: Check) -> str:
    return f"{check.label} {f'{check.value}%' if check.modifier is None else signed(check.modifier)}"


def checks_note(viewer: Viewer, figure: Figure, checks: list[Check], **asked: Any) -> Note:
    buttons = (
        button(_named(each), "check", character_id=figure.pk, key=each.key, **asked) for each in checks
    )
    return Note([heading(viewer, f"{figure}: {_('Which check')}")], in_rows(buttons, 2))


def _section(title: str, texts: list[str], separator: str = "\n") -> Iterator[Row]:
    if texts:
        yield from (Row(""), Row(title, BOLD), Row(separator.join(texts)))


def sheet_note(viewer: Viewer, figure: Figure) -> Note:
    game, page, who = game_of(viewer).sheets, _page(viewer, figure), {"character_id": figure.pk}
    numbers = [
        f"{each.label}: {each.value}{'' if each.most is None else f'/{each.most}'}"
        for each in game.numbers_on(page, figure)
        if each.value or each.most
    ]
    if cash := characters.game_of(viewer).sheet_fields(viewer, figure).get("cash"):
        numbers.append(f"{cash.label}: {cash.read(figure)}")
    conditions = [str(row["condition"]) for group in game.condition_groups for row in page[group]]
    items = [row.item for _place, rows in page["inventory"] for row in rows]
    things = [f"{item} × {item.quantity}" if item.quantity > 1 else str(item) for item in items[:MOST_ITEMS]]
    rows = [
        heading(viewer, figure),
        Row("\n".join([f"{_('Health')}: {state_of(card_for(viewer, figure))}", *numbers])),
        *_section(_("Checks"), [_named(check) for check in game.checks_on(page)], " · "),
        *_section(_("Traits and conditions"), conditions, ", "),
        *_section(_("Inventory"), things + ["…"] * (len(items) > MOST_ITEMS), ", "),
    ]
    return Note(rows, [[button(_("Check…"), "checks", **who), button(_("Weapons…"), "weapons", **who)]])
