"""Speaking in character, rolls that the GM has asked for, and ready characters."""

from dataclasses import replace

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.base import (
    CAMPAIGN,
    In,
    Out,
    Outcome,
    answers,
    intent_of,
    outcome,
    performed,
    validate,
    viewer_of,
)
from campaigns.forms.posts import LONGEST
from campaigns.voices import voices_for
from characters.by_post import actions
from characters.by_post.forms import WriteForm
from characters.ready.actions import take
from characters.ready.selectors import ready_cards

router = Router(tags=["characters"])


class Voice(Out):
    id: str
    name: str


class Ready(Voice):
    occupation: str
    about: str


class LongPost(In):
    text: str = Field(max_length=LONGEST, description="Markdown. [[2d6+3]] rolls dice.")
    speaker: str = Field("", description="From the campaign's voices.")
    hidden: bool = Field(False, description="Only the GM and the caller read it.")


@router.get(f"{CAMPAIGN}/voices", response=answers(list[Voice]))
def list_voices(request: HttpRequest, slug: str) -> list[Voice]:
    """Whom the caller may speak as."""
    viewer = viewer_of(request, slug)
    return [Voice(id=voice.id, name=voice.name) for voice in voices_for(viewer)] if viewer.plays else []


@router.post(f"{CAMPAIGN}/posts", response=answers(Outcome))
def publish_post(request: HttpRequest, slug: str, body: LongPost) -> Outcome:
    viewer = viewer_of(request, slug)
    viewer.require_player()
    form = WriteForm(viewer, {"text": body.text, "speaker_id": body.speaker, "hidden": body.hidden})
    validate(form, {"speaker_id": "speaker"})
    data = form.cleaned_data
    intent = replace(intent_of(request, viewer), hidden=data["hidden"])
    return outcome(viewer, actions.publish(intent, text=data["text"], speaker_id=data["speaker_id"]))


@router.post(f"{CAMPAIGN}/rolls/{{slug:roll_id}}", response=answers(Outcome))
def answer_roll(request: HttpRequest, slug: str, roll_id: str) -> Outcome:
    """One that the GM has asked for."""
    viewer = viewer_of(request, slug)
    intent = replace(intent_of(request, viewer), hidden=actions.open_call(viewer, roll_id).hidden)
    return outcome(viewer, actions.answer_roll(intent, call_id=roll_id))


@router.get(f"{CAMPAIGN}/ready", response=answers(list[Ready]))
def list_ready(request: HttpRequest, slug: str) -> list[Ready]:
    """The ready characters on offer."""
    return [Ready.model_validate(card) for card in ready_cards(viewer_of(request, slug))]


@router.post(f"{CAMPAIGN}/ready/{{slug:ready_id}}/take", response=answers(Outcome))
def take_ready(request: HttpRequest, slug: str, ready_id: str) -> Outcome:
    return performed(request, viewer_of(request, slug), take, character_id=ready_id)
