"""What a letter says at this moment. It reads through the pages' own selectors, as its chat's reader."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.engine.lines import Line
from campaigns.pictures.stored import NAME
from campaigns.selectors.entry_views import EntryView
from campaigns.selectors.journal import present_all
from campaigns.selectors.viewpoints import room_of
from campaigns.viewer import Viewer
from chat.models import Letter
from chat.outbox.pages import BOLD, STRUCK, Page, Paper, Row, paginate, text_of
from chat.viewing import viewing_as
from story.showing.selectors import shown_by


def _with_dice(line: Line) -> str:
    return f"{line.text}  🎲 {' '.join(str(face) for _sides, face in line.dice)}" if line.dice else line.text


def _rows_of(entry: EntryView, prefix: str) -> Iterator[Row]:
    """The working stays on the site."""
    lines = [line for line in entry.lines if not line.stub]
    if not lines:
        return
    named = lines[0] if entry.post else next((line for line in lines if line.tone == "speaker"), None)
    marks = [prefix, named.text if named else entry.author, _("undone") * entry.undone]
    style = STRUCK * entry.undone
    yield Row(" · ".join(filter(None, marks)), BOLD)
    if entry.post:
        yield Row(text_of(entry.post.html), style)
    yield from (Row(_with_dice(line), style) for line in lines if line is not named)


def _shown(viewer: Viewer, entry_id: str, paper: Paper) -> Iterator[Page]:
    for _id, _kind, card in shown_by(viewer, entry_id):
        rows = [Row(f"{viewer.campaign} · {card.title}", BOLD), Row(str(card.caption))]
        yield from paginate([*(row for row in rows if row.text), Row(text_of(card.html))], paper)
        yield from (Page(picture=name) for name in NAME.findall(card.picture))


def rows_for(letter: Letter, entry_ids: Sequence[str]) -> list[list[Row]]:
    """Of each of these entries that the letter's chat may read."""
    reader = letter.channel or letter.account
    assert letter.seat and reader
    with viewing_as(letter.seat, reader.language) as own:
        viewer, prefix = (room_of(own), "") if letter.channel else (own, str(own.campaign))
        return [list(_rows_of(entry, prefix)) for entry in present_all(viewer, list(entry_ids))]


def together(entries: Sequence[Sequence[Row]]) -> list[Row]:
    return [row for rows in entries if rows for row in (*rows, Row(""))]


def _pages(letter: Letter, paper: Paper) -> list[Page]:
    if letter.entry_id is None or letter.kind == Letter.Kind.PROMPT:
        is_withdrawn = letter.entry and letter.entry.withdrawn_by_id
        return [] if is_withdrawn else paginate((Row(*row) for row in letter.rows), paper)
    if letter.kind == Letter.Kind.SHOWN:
        assert letter.seat and letter.account
        with viewing_as(letter.seat, letter.account.language) as viewer:
            return list(_shown(viewer, letter.entry_id, paper))
    carried = letter.carried.order_by("pk").values_list("entry_id", flat=True)
    return paginate(together(rows_for(letter, [letter.entry_id, *carried])), paper)


def pages_of(letter: Letter, paper: Paper) -> list[Page]:
    """None at all, once its reader may not have it."""
    try:
        pages = _pages(letter, paper)
    except Http404:
        return []
    if pages and not letter.closed:
        rows = (tuple((each["label"], f"{letter.pk}:{each['id']}") for each in row) for row in letter.buttons)
        pages[-1] = replace(pages[-1], keyboard=tuple(rows))
    return pages
