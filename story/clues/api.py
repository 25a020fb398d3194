"""Examining a clue that a scene offers."""

from django.http import HttpRequest
from ninja import Router

from campaigns.api.base import Outcome, answers
from characters.api.routes import CHARACTER, acted
from story.clues import actions

router = Router(tags=["scenes"])


@router.post(f"{CHARACTER}/clues/{{slug:mark_id}}/examine", response=answers(Outcome))
def examine_clue(request: HttpRequest, slug: str, character_id: str, mark_id: str) -> Outcome:
    return acted(request, slug, character_id, actions.examine, spot_id=mark_id)
