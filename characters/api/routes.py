"""Characters, their health and their checks."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _
from ninja import Router
from pydantic import Field

from campaigns.api.base import (
    CAMPAIGN,
    In,
    Invalid,
    Outcome,
    answers,
    intent_of,
    outcome,
    performed,
    validate,
    viewer_of,
)
from campaigns.api.deeds import RollRequest
from campaigns.engine import Refusal
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from characters import pack
from characters.actions import health
from characters.api.game import SHEETS
from characters.api.shapes import Character, Condition, Item, Sheet, SheetValue
from characters.figure import Figure
from characters.forms.sheet import HealthForm
from characters.game import game_of
from characters.models import Status
from characters.selectors import card_for, figures, kept_figure, known_to

CHARACTER = f"{CAMPAIGN}/characters/{{slug:character_id}}"

router = Router(tags=["characters"])


class HealthChange(In):
    change: int = Field(description="Negative for damage.")
    absolute: bool = Field(False, description="Set health to `change` instead.")


class CheckRequest(RollRequest):
    key: str = Field(description="From the sheet's `checks`.")


def finished_figure(viewer: Viewer, character_id: str) -> Figure:
    figure = kept_figure(viewer, character_id)
    if figure.character.status == Status.DRAFT:
        raise Refusal(_("This character is still being created."))
    return figure


def acted(
    request: HttpRequest,
    slug: str,
    character_id: str,
    run: Callable[..., Done[Any]],
    game: str = "",
    **values: Any,
) -> Outcome:
    """An action with no form, for a character of the caller's. One `game`'s is missing in another."""
    viewer = viewer_of(request, slug)
    if game and game != viewer.campaign.system:
        raise Http404
    finished_figure(viewer, character_id)
    return performed(request, viewer, run, character_id=character_id, **values)


def sheet_of(viewer: Viewer, figure: Figure) -> Sheet:
    game = SHEETS[viewer.campaign.system]
    page = game_of(viewer).sheet_context(viewer, figure, pack.WHOLE)
    checks, lit = game.checks_on(page), {light.item.pk: light.lit for light in figure.lights}
    return Sheet(
        **dict(Character.model_validate(card_for(viewer, figure))),
        fields=[
            SheetValue(key=key, label=str(field.label), value=field.read(figure))
            for key, field in game_of(viewer).sheet_fields(viewer, figure).items()
        ],
        numbers=game.numbers_on(page, figure),
        checks=checks,
        check_options=game.check(viewer, figure, checks[0].key).options(),
        conditions=[
            Condition(name=str(row["condition"]), facts=row["facts"])
            for group in game.condition_groups
            for row in page[group]
        ],
        items=[
            Item(
                id=r.item.pk,
                name=str(r.item),
                quantity=r.item.quantity,
                place=r.item.place,
                places=r.places,
                usable=r.usable,
                lit=lit.get(r.item.pk),
                facts=r.facts,
            )
            for _place, rows in page["inventory"]
            for r in rows
        ],
    )


@router.get(f"{CAMPAIGN}/characters", response=answers(list[Character]))
def list_characters(request: HttpRequest, slug: str) -> list[Character]:
    viewer = viewer_of(request, slug)
    known = figures(viewer, known_to(viewer).exclude(status__in=(Status.DRAFT, Status.PREPARED)))
    return [Character.model_validate(card_for(viewer, figure)) for figure in known]


@router.post(f"{CHARACTER}/health", response=answers(Outcome))
def change_health(request: HttpRequest, slug: str, character_id: str, body: HealthChange) -> Outcome:
    viewer = viewer_of(request, slug)
    finished_figure(viewer, character_id)
    form = HealthForm({"change": f"={body.change}" if body.absolute else f"{body.change:+d}"})
    validate(form, {})
    value, relative = form.cleaned_data["change"]
    intent = intent_of(request, viewer)
    return outcome(
        viewer, health.change_health(intent, character_id=character_id, value=value, relative=relative)
    )


@router.post(f"{CHARACTER}/checks", response=answers(Outcome))
def make_check(request: HttpRequest, slug: str, character_id: str, body: CheckRequest) -> Outcome:
    viewer = viewer_of(request, slug)
    figure = finished_figure(viewer, character_id)
    try:
        deed = SHEETS[viewer.campaign.system].check(viewer, figure, body.key)
    except Http404:
        raise Invalid(("key", _("The sheet has no such check."))) from None
    return deed.perform(intent_of(request, viewer), body)
