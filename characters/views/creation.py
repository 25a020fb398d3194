"""The frame of guided creation. A game brings its steps, and a route named `<game>-creation-step`."""

from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, form_dialog, intent_of, posted, show
from campaigns.words import Text

Submit = Callable[[Intent], Done[Any]]


def _route(viewer: Viewer) -> str:
    return f"{viewer.campaign.system}-creation-step"


def step_url(viewer: Viewer, character_id: str | None, step: int) -> str:
    """A repeated request has no id to go to; the list has the draft that the first one made."""
    if character_id is None:
        return reverse("characters", args=[viewer.campaign.slug])
    return reverse(_route(viewer), args=[viewer.campaign.slug, character_id, int(step)])


def entered_url(viewer: Viewer, done: Done[str]) -> str:
    """Where the GM goes on with a character entered by hand."""
    slug = viewer.campaign.slug
    return (
        reverse("sheet", args=[slug, done.value]) + "?edit"
        if done.value
        else reverse("characters", args=[slug])
    )


def step_page(
    request: HttpRequest,
    viewer: Viewer,
    titles: Mapping[Any, Text],
    step: int,
    template: str,
    form: forms.Form,
    submit: Submit,
    next_url: Callable[[Done[Any]], str],
    context: dict[str, Any],
) -> HttpResponse:
    if form.is_valid():
        try:
            return redirect(next_url(submit(intent_of(request, viewer))))
        except Refusal as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else None, str(refusal.message))
    frame = {"step": step, "steps": titles.items(), "title": titles[step], "step_route": _route(viewer)}
    page = f"{viewer.campaign.system}/creation/{template}.html"
    return show(request, viewer, page, context | frame | {"form": form}, INVALID if form.is_bound else 200)


def typed_roll_dialog(request: HttpRequest, viewer: Viewer, roll: Submit, **options: Any) -> HttpResponse:
    """The GM enters a draft's roll from a real table. `options` go to `form_dialog`."""
    form = RollForm(viewer, posted(request))
    form.folded = ()
    del form.fields["hidden"]
    return form_dialog(request, viewer, form, roll, title=_("Dice from the table"), **options)
