"""Making a chat show what its letters say, one request at a time.

Sending, editing and deleting are one mechanism: word the letter afresh, compare with what was sent, and mend
the first difference. A step is recorded as soon as it is done, so a crash repeats at most one.
"""

from dataclasses import dataclass
from enum import Enum, auto

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import translation

from campaigns.engine.veils import TAKEN_BACK
from chat.models import Account, Channel, Letter
from chat.outbox.actions import tell_of_leftover
from chat.outbox.pages import PICTURE, Page, Paper, Row, paginate
from chat.outbox.wording import pages_of, rows_for, together

SINGLY = 3  # when more entries wait for a channel, they share messages
MOST_CARRIED = 30


class Verb(Enum):
    SEND = auto()
    EDIT = auto()
    DELETE = auto()


@dataclass(frozen=True)
class Step:
    letter: Letter
    verb: Verb
    at: int  # which of the letter's messages
    page: Page  # for DELETE, what to leave there if it is refused
    chat: str
    message_id: str = ""


def _due() -> QuerySet[Letter]:
    """Quiet hours hold what is new and was not asked for."""
    due = Letter.objects.filter(due=True)
    sleepers = Account.objects.filter(pk__in=due.values("account"), quiet_from__isnull=False)
    quiet = [account.pk for account in sleepers if account.is_quiet]
    return due.filter(~Q(account__in=quiet) | Q(asked_for=True) | ~Q(sent=[])) if quiet else due


def due_chats() -> set[str]:
    return set(_due().values_list("chat", flat=True).distinct())


def _gather(letter: Letter, paper: Paper, crowded: bool) -> None:
    """Let it carry as many of the entries behind it as fit into one message."""
    behind = Letter.objects.filter(
        chat=letter.chat, channel=letter.channel, due=True, pk__gt=letter.pk, sent=[]
    )
    others = list(behind.filter(kind=Letter.Kind.ENTRY, carried=None).order_by("pk")[:MOST_CARRIED])
    if not others or (len(others) < SINGLY and not crowded) or letter.carried.exists():
        return
    told, carried = rows_for(letter, [str(letter.entry_id)]), []
    for other in others:
        told += rows_for(letter, [str(other.entry_id)])
        if len(paginate(together(told), paper)) > 1:
            break
        carried.append(other.pk)
    Letter.objects.filter(pk__in=carried).update(carrier=letter, due=False)


def _difference(letter: Letter, pages: list[Page]) -> Step | None:
    sent = letter.sent
    same = zip(pages, sent, strict=False)
    at = next(
        (at for at, (page, was) in enumerate(same) if page.digest != was[2]), min(len(pages), len(sent))
    )
    if at == len(sent):
        return Step(letter, Verb.SEND, at, pages[at], letter.chat) if pages[at:] else None
    if pages[at:] and not (pages[at].picture or sent[at][2].startswith(PICTURE)):
        return Step(letter, Verb.EDIT, at, pages[at], *sent[at][:2])
    reader = letter.channel or letter.account
    with translation.override(reader.language if reader else None):
        return Step(letter, Verb.DELETE, len(sent) - 1, Page((Row(str(TAKEN_BACK)),)), *sent[-1][:2])


def _step_for(letter: Letter, paper: Paper, crowded: bool) -> Step | None:
    if letter.kind == Letter.Kind.PROMPT and letter.closed and not letter.sent:
        return None
    if letter.channel and letter.kind == Letter.Kind.ENTRY and not letter.sent:
        try:
            _gather(letter, paper, crowded)
        except Http404:
            return None
    return _difference(letter, pages_of(letter, paper))


def next_step(chat: str, paper: Paper, *, crowded: bool = False) -> Step | None:
    """`crowded` says that the chat is running out of messages for this minute."""
    related = ("channel", "account", "seat__user", "seat__campaign")
    while letter := _due().filter(chat=chat).select_related(*related).order_by("pk").first():
        step = _step_for(letter, paper, crowded)
        if step is None:
            give_up(letter)
        elif step.verb is Verb.SEND or step.message_id:
            return step
        else:  # the service never took that message
            record(step)
    return None


def give_up(letter: Letter) -> None:
    Letter.objects.filter(pk=letter.pk).update(due=False)


def skip_first(chat: str) -> None:
    for letter in _due().filter(chat=chat).order_by("pk")[:1]:
        give_up(letter)


def record(step: Step, message_id: str = "") -> None:
    """It is done, or cannot ever be."""
    sent = list(step.letter.sent)
    done = (step.chat, step.message_id or message_id, step.page.digest)
    sent[step.at : step.at + 1] = [] if step.verb is Verb.DELETE else [done]
    Letter.objects.filter(pk=step.letter.pk).update(sent=sent)


def note_trouble(step: Step, error: str) -> None:
    """For the campaign's GM to see. An empty one says that it is over."""
    if step.letter.channel and step.letter.channel.error != error:
        Channel.objects.filter(pk=step.letter.channel.pk).update(error=error)


@transaction.atomic
def record_leftover(step: Step, *, blanked: bool) -> None:
    """The service would not delete or edit the message. That matters if something in it was taken back."""
    record(step)
    letters = Letter.objects.filter(Q(pk=step.letter.pk) | Q(carrier=step.letter)).exclude(entry=None)
    for letter in letters.select_related("entry"):
        is_veiled = letter.entry and any("stub" in line for line in letter.entry.lines)
        if is_veiled or (step.verb is Verb.DELETE and letter.kind == Letter.Kind.SHOWN):
            if step.at == 0 or not blanked:
                tell_of_leftover(letter, blanked=blanked)
            return
