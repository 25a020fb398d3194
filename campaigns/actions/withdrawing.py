"""Taking an entry back from those who were not meant to read it. What it did to the game stays."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Audience, Refusal, action, only, veils
from campaigns.models import Entry
from campaigns.selectors import records
from campaigns.selectors.journal import entry_for
from campaigns.selectors.records import TALK, WITHDRAWAL


def _require_right(act: Act, entry: Entry) -> None:
    if not act.viewer.is_gm and (entry.kind not in TALK or entry.actor_id != act.author.pk):
        raise Http404


@action(WITHDRAWAL, undoable=False)
def withdraw(act: Act, *, entry_id: str) -> None:
    """The GM keeps all of a deed, and of talk only its dice."""
    entry = entry_for(act.viewer, entry_id)
    _require_right(act, entry)
    if entry.withdrawn_by_id or entry.kind == WITHDRAWAL:
        raise Refusal(_("This is already withdrawn."))
    had = Audience.of(entry.lines)
    veils.veil([entry], is_talk=entry.kind in TALK)
    Entry.objects.filter(pk=entry.pk).update(withdrawn_by=act.entry.pk)
    records.forget({entry.pk})
    text = _("A message is withdrawn") if entry.kind in TALK else _("An entry is withdrawn from the players")
    act.say(text, had | only(act.author.pk), tone="warn")


@action("campaigns.put_back", undoable=False)
def put_back(act: Act, *, entry_id: str) -> None:
    """`entry_id` is the withdrawal's. Only whoever withdrew it may show it again."""
    withdrawal = entry_for(act.viewer, entry_id)
    if withdrawal.kind != WITHDRAWAL or withdrawal.actor_id != act.author.pk:
        raise Http404
    entry = withdrawal.withdrew.filter(undone_by=None).first()
    if entry is None:
        raise Refusal(_("There is nothing to put back."))
    _require_right(act, entry)
    veils.unveil([entry])
    withdrawal.withdrew.update(withdrawn_by=None)
    Entry.objects.filter(pk=withdrawal.pk).update(undone_by=act.entry.pk)
    records.forget({entry.pk, withdrawal.pk})
    text = _("What was withdrawn is back in its place")
    act.say(text, Audience.of(withdrawal.lines), tone="warn", link=f"journal/?at={entry.pk}")
