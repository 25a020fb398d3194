"""Campaigns, the journal, and talking in it."""

from datetime import datetime

from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _
from ninja import Query, Router
from pydantic import Field

from campaigns.api.base import (
    CAMPAIGN,
    Entry,
    In,
    Invalid,
    Out,
    Outcome,
    answers,
    caller,
    intent_of,
    outcome,
    validate,
    viewer_of,
)
from campaigns.forms.talk import TO_GM, TalkForm
from campaigns.selectors import journal
from campaigns.selectors.accounts import seats_of
from campaigns.selectors.members import members_for

MOST_ENTRIES = 200

router = Router(tags=["campaigns"])


class Campaign(Out):
    slug: str
    name: str
    system: str


class Member(Out):
    id: int
    name: str
    role: str


class CampaignDetail(Campaign):
    role: str = Field(description="The caller's: gm, co_gm, player or spectator.")
    game_time: datetime
    members: list[Member]
    cursor: str = Field(description="Read the journal after this to get only what happens from now on.")


class JournalQuery(Out):
    after: str = Field("", description="A cursor. Without one, the journal is read from its start.")
    limit: int = Field(50, ge=1, le=MOST_ENTRIES)


class JournalPage(Out):
    entries: list[Entry] = Field(description="Oldest first.")
    cursor: str = Field(description="Send it as `after` next time.")
    more: bool


class Talk(In):
    hidden: bool = Field(False, description="Only the GM and the caller read it.")
    whisper_to: int | None = Field(None, description="A member's id: only they and the caller read it.")


class Message(Talk):
    text: str
    speaker: str = Field("", description="From the campaign's voices. Without one, it is out of character.")


class Roll(Talk):
    expression: str = Field(examples=["2d6+3"])
    comment: str = ""


@router.get("/campaigns", response=answers(list[Campaign]))
def list_campaigns(request: HttpRequest) -> list[Campaign]:
    return [Campaign.model_validate(seat.campaign) for seat in seats_of(caller(request))]


@router.get(CAMPAIGN, response=answers(CampaignDetail))
def read_campaign(request: HttpRequest, slug: str) -> CampaignDetail:
    viewer = viewer_of(request, slug)
    return CampaignDetail(
        **dict(Campaign.model_validate(viewer.campaign)),
        role=viewer.role,
        game_time=viewer.campaign.clock.now,
        members=[Member(id=m.user_id, name=str(m.user), role=m.role) for m in members_for(viewer)],
        cursor=journal.entries_for(viewer).values_list("pk", flat=True).first() or "",
    )


@router.get(f"{CAMPAIGN}/journal", response=answers(JournalPage))
def read_journal(request: HttpRequest, slug: str, query: Query[JournalQuery]) -> JournalPage:
    viewer = viewer_of(request, slug)
    try:
        found = journal.entries_after(viewer, query.after, query.limit + 1)
    except Http404:
        raise Invalid(("after", _("This cursor is unknown. Take a new one from the campaign."))) from None
    entries = [Entry.model_validate(entry) for entry in found[: query.limit]]
    return JournalPage(
        entries=entries, cursor=entries[-1].id if entries else query.after, more=len(found) > query.limit
    )


def _talk(
    request: HttpRequest, slug: str, body: Talk, text: str, field: str, dice: str | None = None
) -> Outcome:
    viewer = viewer_of(request, slug)
    viewer.require_player()
    if body.hidden and body.whisper_to is not None:
        raise Invalid(("whisper_to", _("Either hide it or whisper it, not both.")))
    to, speaker = TO_GM if body.hidden else body.whisper_to, body.speaker if isinstance(body, Message) else ""
    form = TalkForm(viewer, {"text": text, "to": to, "speaker_id": speaker})
    validate(form, {"text": field, "to": "whisper_to", "speaker_id": "speaker"})
    if dice is not None and form.cleaned_data["expression"] != " ".join(dice.partition("#")[0].split()):
        raise Invalid((field, _("Give only dice here. Words go into the comment.")))
    return outcome(viewer, form.send(intent_of(request, viewer)))


@router.post(f"{CAMPAIGN}/messages", response=answers(Outcome))
def post_message(request: HttpRequest, slug: str, body: Message) -> Outcome:
    """As in the line under the journal, dice alone are rolled, and commands such as `/w gm` work."""
    return _talk(request, slug, body, body.text, "text")


@router.post(f"{CAMPAIGN}/rolls", response=answers(Outcome))
def roll_dice(request: HttpRequest, slug: str, body: Roll) -> Outcome:
    reason = f" # {' '.join(body.comment.split())}" if body.comment else ""
    return _talk(request, slug, body, f"/roll {body.expression}{reason}", "expression", dice=body.expression)
