"""Second thoughts: an action that waits for the GM, and a message that should not have been sent."""

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.actions import approvals, withdrawing
from campaigns.api.base import CAMPAIGN, In, Outcome, answers, performed, viewer_of

ENTRY = f"{CAMPAIGN}/journal/{{slug:entry_id}}"

router = Router(tags=["campaigns"])


class Verdict(In):
    approve: bool = Field(description="Only the GM approves. False declines it, or withdraws one's own.")


@router.post(f"{CAMPAIGN}/requests/{{slug:request_id}}", response=answers(Outcome))
def answer_request(request: HttpRequest, slug: str, request_id: str, body: Verdict) -> Outcome:
    verdict = approvals.approve if body.approve else approvals.decline
    return performed(request, viewer_of(request, slug), verdict, request_id=request_id)


@router.post(f"{ENTRY}/withdraw", response=answers(Outcome))
def withdraw_entry(request: HttpRequest, slug: str, entry_id: str) -> Outcome:
    """A player withdraws only their own talk."""
    return performed(request, viewer_of(request, slug), withdrawing.withdraw, entry_id=entry_id)


@router.post(f"{ENTRY}/put-back", response=answers(Outcome))
def put_back_entry(request: HttpRequest, slug: str, entry_id: str) -> Outcome:
    """The id is that of the withdrawal's own entry."""
    return performed(request, viewer_of(request, slug), withdrawing.put_back, entry_id=entry_id)
