"""Putting an entry right: undo, redo, changing its dice, and taking it back from its readers."""

from dataclasses import replace

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.actions import undo, withdrawing
from campaigns.engine import Refusal, history
from campaigns.engine.correction import TooFarBack
from campaigns.forms.base import SlotsForm
from campaigns.models import Entry
from campaigns.selectors import corrections, journal
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, button, campaign_view, finished, intent_of, posted, show
from campaigns.words import Text

PREVIEW_SIZE = 30
_SALT = "correction"

withdraw_entry = button(withdrawing.withdraw)
put_back_entry = button(withdrawing.put_back)


def _offer_rewind(request: HttpRequest, viewer: Viewer, entry: Entry, why: Text = "") -> HttpResponse:
    if history.is_out_of_reach(entry):
        raise Refusal(undo.OUT_OF_REACH)
    dependants, later = list(history.dependants(entry)), history.standing_after(entry)
    context = {
        "entry": journal.present(entry, viewer),
        "why": why,
        "dependants": journal.present_all(viewer, dependants[:PREVIEW_SIZE]),
        "dependant_count": len(dependants),
        "later": journal.present_all(viewer, list(later.values_list("pk", flat=True)[:PREVIEW_SIZE])),
        "later_count": later.count(),
    }
    return show(request, viewer, "journal/rewind.html", context)


@campaign_view("POST", gm_only=True)
def undo_entry(request: HttpRequest, viewer: Viewer, entry_id: str) -> HttpResponse:
    reach = request.POST.get("reach", "")
    reach = reach if reach in list(undo.Reach) else undo.Reach.ALONE
    try:
        done = undo.undo(intent_of(request, viewer), entry_id=entry_id, reach=reach)
    except undo.Entangled:
        return _offer_rewind(request, viewer, journal.entry_for(viewer, entry_id))
    return finished(request, viewer, done)


@campaign_view("POST", gm_only=True)
def redo_entry(request: HttpRequest, viewer: Viewer, entry_id: str) -> HttpResponse:
    return finished(request, viewer, undo.redo(intent_of(request, viewer), entry_id=entry_id))


@campaign_view("GET", "POST", gm_only=True)
def amend_entry(request: HttpRequest, viewer: Viewer, entry_id: str) -> HttpResponse:
    """A change that holds surprises is shown first. The new dice that were shown come back with it."""
    entry = journal.entry_for(viewer, entry_id)
    try:
        seen, new_dice = signing.loads(request.POST.get("shown", ""), salt=_SALT)
    except signing.BadSignature:
        seen, new_dice = "", []
    form, dice = SlotsForm(entry.slots, posted(request)), SlotsForm(new_dice, posted(request))
    context = {"title": _("Change dice or results"), "button": _("Apply"), "can_preview": True}
    context |= {"entry": journal.present(entry, viewer), "form": form, "dice": dice}
    context["shown"] = request.POST.get("shown", "")
    if form.is_valid() and dice.is_valid():
        intent = replace(intent_of(request, viewer), preview="preview" in request.POST)
        try:
            done = undo.amend(intent, entry_id=entry_id, values=dice.values() | form.values(), seen=seen)
        except TooFarBack as refusal:
            return _offer_rewind(request, viewer, entry, refusal.message)
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
        else:
            if (correction := done.value) is None:
                return finished(request, viewer, done)
            new_dice = corrections.new_dice_for(viewer, correction)
            context |= {
                "outcome": corrections.outcome_for(viewer, correction),
                "dice": SlotsForm(new_dice),
                "shown": signing.dumps([correction.digest, new_dice], salt=_SALT, compress=True),
            }
            return show(request, viewer, "journal/amend.html", context)
    return show(request, viewer, "journal/amend.html", context, INVALID if form.is_bound else 200)
