"""All that waits for the caller's answer."""

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.base import CAMPAIGN, Line, Out, Words, answers, viewer_of
from campaigns.selectors.approvals import waiting_for
from characters.by_post.selectors import open_calls
from combat.api.game import ATTACKS

router = Router(tags=["fights"])


class AskedRoll(Out):
    id: str
    character: str
    what: Words
    reason: str
    chance: str = Field(description="Such as 45%, or empty.")


class Request(Out):
    id: str
    author: str
    title: str
    lines: list[Line] = Field(description="What would happen. Only the GM reads it.")


class Blow(Out):
    id: str
    character: str = Field(description="The defender's id.")
    attacker: str = Field(description="A name; empty when unseen.")
    face: int
    percent: int | None = Field(description="The chance to parry it; null when it cannot be.")


class Grenade(Out):
    id: str
    name: Words
    catchers: list[str] = Field(description="The caller's characters who may throw it back.")
    waived_by: str | None = Field(description="The character for whom the caller may let it go off.")


class Questions(Out):
    rolls: list[AskedRoll]
    requests: list[Request] = Field(description="Actions that wait for the GM's approval.")
    blows: list[Blow] = Field(default=[], description="Horror: to parry or take.")
    grenades: list[Grenade] = Field(default=[], description="Horror: about to go off.")


@router.get(f"{CAMPAIGN}/questions", response=answers(Questions))
def read_questions(request: HttpRequest, slug: str) -> Questions:
    viewer = viewer_of(request, slug)
    rolls = [
        AskedRoll(id=call.pk, character=call.character_id, what=str(what), reason=call.reason, chance=odds)
        for call, what, odds in open_calls(viewer)
    ]
    requests = [Request.model_validate(each) for each in waiting_for(viewer)]
    return Questions(rolls=rolls, requests=requests, **ATTACKS[viewer.campaign.system].questions(viewer))
