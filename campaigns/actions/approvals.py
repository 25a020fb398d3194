"""Answering a request: the GM approves or declines it, or its author withdraws it."""

from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Intent, Refusal, action, gm_and
from campaigns.engine.approval import TriedDice
from campaigns.engine.perform import KINDS, Done
from campaigns.models import Request
from campaigns.selectors.approvals import requests_for
from campaigns.viewer import viewer_for
from campaigns.words import Text, phrase


def _close(act: Act, request_id: str, verdict: Text) -> Request:
    request = requests_for(act.viewer).filter(pk=request_id).first()
    if request is None:
        raise Http404
    request.delete()
    act.say(phrase(verdict, name=request.user), gm_and(request.user_id), tone="warn")
    return request


@action("campaigns.decline", undoable=False)
def decline(act: Act, *, request_id: str) -> None:
    _close(
        act,
        request_id,
        _("Action declined: %(name)s") if act.viewer.is_gm else _("Action withdrawn: %(name)s"),
    )


@action("campaigns.approve", gm_only=True, undoable=False)
def _approve(act: Act, *, request_id: str) -> Request:
    return _close(act, request_id, _("Action approved: %(name)s"))


def approve(intent: Intent, *, request_id: str) -> Done[Any]:
    """Run the action as its player. If the rules now refuse it, the request stays, for the GM to decline."""
    with transaction.atomic():
        closed = _approve(intent, request_id=request_id)
        if (request := closed.value) is None:
            return closed
        try:
            player = viewer_for(request.user, intent.viewer.campaign.slug)
            dice = TriedDice(request.dice)
            again = Intent(player, hidden=request.hidden, dice=dice, approved=True, memo=request.memo)
            return KINDS[request.kind].run(again, **request.arguments)
        except Http404:
            raise Refusal(_("That player can no longer do this. Decline the action.")) from None
