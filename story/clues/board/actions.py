"""Work on the board. It stays out of the journal, and the GM undoes it on the board itself."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.words import Text, phrase
from story.clues.board.layout import MIDDLE, free_spots, within
from story.clues.board.selectors import (
    ASIDE,
    Board,
    board_for,
    known_memo,
    known_thread,
    may_delete,
    opening,
    thread_between,
)
from story.clues.models import Card, Memo, Thread

MOST_MEMOS, MOST_THREADS = 200, 500
NOT_THERE = _("That card is no longer on the board.")


class Rewritten(Refusal):
    def __init__(self, text: str) -> None:
        told = _("Someone has changed this note meanwhile. Saving again replaces what they wrote: %(text)s")
        super().__init__(phrase(told, text=text), "text")


def _at_work(act: Act, told: Text) -> Board:
    """The clues that hung themselves get rows, so that they stay put whatever is moved."""
    act.set_aside(ASIDE)
    act.show_changes()
    act.say(told, GM)
    board = board_for(act.viewer)
    placed = {card.subject for card in rows_of(Card, campaign_id=act.campaign.pk).all()}
    for key, hung in board.cards.items():
        if key not in placed:
            Card.objects.create(campaign=act.campaign, subject=key, x=hung.x, y=hung.y)
    return board


def _card(act: Act, subject: str) -> Card:
    found = rows_of(Card, campaign_id=act.campaign.pk).first(subject=subject)
    return found or Card(campaign=act.campaign, subject=subject)


def _hang(act: Act, board: Board, subjects: Sequence[str], near: Sequence[int] | None) -> None:
    spots = free_spots([(hung.x, hung.y) for hung in board.cards.values()], within(*near or MIDDLE))
    for subject in subjects:
        card = _card(act, subject)
        (card.x, card.y), card.taken_down = next(spots), False
        card.save()


@action("board.hang", replayed=False)
def hang(act: Act, *, subjects: Sequence[str], near: Sequence[int] | None = None) -> None:
    """One that somebody else has just hung stays where they put it."""
    board = _at_work(act, _("Cards are hung on the board"))
    if any(key not in board.spare and key not in board.cards for key in subjects):
        raise Refusal(_("That is no longer there."))
    _hang(act, board, [key for key in dict.fromkeys(subjects) if key in board.spare], near)


@action("board.move", replayed=False)
def move(act: Act, *, subject: str, x: int, y: int) -> None:
    if subject not in _at_work(act, _("A card is moved")).cards:
        raise Refusal(NOT_THERE)
    card = _card(act, subject)
    card.x, card.y = within(x, y)
    card.save()


@action("board.take_down", replayed=False)
def take_down(act: Act, *, subject: str) -> None:
    if subject not in _at_work(act, _("A card is taken down")).cards:
        raise Refusal(NOT_THERE)
    card = _card(act, subject)
    card.taken_down = True
    card.save()


@action("board.write_memo", replayed=False)
def write_memo(
    act: Act, *, text: str, memo_id: str = "", seen: str = "", near: Sequence[int] | None = None
) -> str:
    """`seen` is the version that the editor was opened on."""
    board = _at_work(act, _("A note is written on the board"))
    if not memo_id and len(rows_of(Memo, campaign_id=act.campaign.pk)) >= MOST_MEMOS:
        raise Refusal(phrase(_("The board holds at most %(most)s notes."), most=MOST_MEMOS))
    memo = known_memo(act.viewer, memo_id) if memo_id else Memo(campaign=act.campaign, author=act.author)
    if memo_id and seen != memo.version:
        raise Rewritten(memo.text)
    memo.text = text
    memo.save()
    if not memo_id:
        _hang(act, board, [memo.pk], near)
    return memo.pk


@action("board.delete_memo", replayed=False)
def delete_memo(act: Act, *, memo_id: str) -> None:
    """The journal tells of it, so that the GM can bring it back however much is moved afterwards."""
    memo = known_memo(act.viewer, memo_id)
    if not may_delete(act.viewer, memo):
        raise Refusal(_("Only its author or the GM can delete a note. You can take it down."))
    act.set_aside(ASIDE)
    act.say(phrase(_("A note is gone from the board: %(text)s"), text=opening(memo.text)))
    memo.delete()


@action("board.tie", replayed=False)
def tie(act: Act, *, one: str, other: str, label: str = "") -> str:
    """Two cards have one thread: tying them again changes its label."""
    board = _at_work(act, _("Two cards are tied"))
    if one not in board.cards or other not in board.cards:
        raise Refusal(NOT_THERE)
    if one == other:
        raise Refusal(_("A thread needs two different cards."), "other")
    threads, known = rows_of(Thread, campaign_id=act.campaign.pk), thread_between(act.viewer, one, other)
    if not known and len(board.threads) >= MOST_THREADS:
        raise Refusal(phrase(_("The board holds at most %(most)s threads."), most=MOST_THREADS))
    [thread] = threads.among([known.id]) if known else [Thread(campaign=act.campaign, one=one, other=other)]
    thread.label = label
    thread.save()
    return thread.pk


@action("board.cut", replayed=False)
def cut(act: Act, *, thread_id: str) -> None:
    _at_work(act, _("A thread is cut"))
    [thread] = rows_of(Thread, campaign_id=act.campaign.pk).among([known_thread(act.viewer, thread_id).id])
    thread.delete()
