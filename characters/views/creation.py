"""The driver of guided creation. A game brings its steps, and a route named `<game>-creation-step`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, TypeVar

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
from characters import veterans
from characters.figure import Figure

Submit = Callable[[Intent], Done[Any]]
Drafted = TypeVar("Drafted", bound=Figure)
Step = TypeVar("Step", bound=IntEnum)


def _route(viewer: Viewer) -> str:
    return f"{viewer.campaign.system}-creation-step"


def step_url(viewer: Viewer, character_id: str | None, step: int) -> str:
    """A repeated request has no id to go to; the list has the draft that the first one made."""
    if character_id is None:
        return viewer.address("characters")
    return viewer.address(_route(viewer), character_id, int(step))


def entered_url(viewer: Viewer, done: Done[str]) -> str:
    """Where the GM goes on with a character entered by hand."""
    slug = viewer.campaign.slug
    return (
        reverse("sheet", args=[slug, done.value]) + "?edit"
        if done.value
        else reverse("characters", args=[slug])
    )


@dataclass(frozen=True)
class Page:
    template: str  # in `<game>/creation/`
    form: forms.Form
    submit: Submit
    context: dict[str, Any] = field(default_factory=dict)
    stays: bool = False  # after it is submitted, to show what was rolled


class Wizard(ABC, Generic[Drafted, Step]):
    """Leads a draft through a game's steps, which are numbered from 1. `begin` and `step` are its views."""

    titles: Mapping[Step, Text]

    @abstractmethod
    def figure(self, viewer: Viewer, character_id: str) -> Drafted: ...

    @abstractmethod
    def first_page(self, request: HttpRequest) -> Page:
        """Its action makes the draft, and returns the id."""

    @abstractmethod
    def page(self, request: HttpRequest, viewer: Viewer, figure: Drafted, step: Step) -> Page: ...

    def resume_at(self, figure: Drafted, reached: int) -> int:
        return reached

    def side_action(self, request: HttpRequest, figure: Drafted, step: Step) -> Submit | None:
        """What was asked for by a button that ignores the step's form."""
        return None

    def begin(self, request: HttpRequest, viewer: Viewer) -> HttpResponse:
        viewer.require_player()
        first, page = min(self.titles), self.first_page(request)
        return self._serve(
            request, viewer, first, page, lambda done: step_url(viewer, done.value, first + 1), reached=0
        )

    def step(self, request: HttpRequest, viewer: Viewer, character_id: str, number: int = 0) -> HttpResponse:
        figure = self.figure(viewer, character_id)
        sheet_url = viewer.address("sheet", character_id)
        if not veterans.is_in_creation(figure):
            return redirect(sheet_url)
        draft: Any = veterans.progress_of(figure)
        if not 1 <= number <= draft.reached:
            return redirect(step_url(viewer, character_id, self.resume_at(figure, draft.reached)))
        step = sorted(self.titles)[number - 1]
        if aside := self.side_action(request, figure, step):
            aside(intent_of(request, viewer))
            return redirect(request.path)
        page = self.page(request, viewer, figure, step)
        is_last = step == max(self.titles)
        following = sheet_url if is_last else step_url(viewer, character_id, step + (not page.stays))
        context = {"character": figure.character, "draft": draft, "reached": draft.reached}
        return self._serve(request, viewer, step, page, lambda done: following, **context)

    def _serve(
        self,
        request: HttpRequest,
        viewer: Viewer,
        step: Step,
        page: Page,
        next_url: Callable[[Done[Any]], str],
        **context: Any,
    ) -> HttpResponse:
        form = page.form
        if form.is_valid():
            try:
                return redirect(next_url(page.submit(intent_of(request, viewer))))
            except Refusal as refusal:
                form.add_error(refusal.field if refusal.field in form.fields else None, str(refusal.message))
        context |= {"step": step, "steps": self.titles.items(), "title": self.titles[step]}
        context |= {"step_route": _route(viewer), "form": form}
        template = f"{viewer.campaign.system}/creation/{page.template}.html"
        return show(request, viewer, template, page.context | context, INVALID if form.is_bound else 200)


def typed_roll_dialog(request: HttpRequest, viewer: Viewer, roll: Submit, **options: Any) -> HttpResponse:
    """The GM enters a draft's roll from a real table. `options` go to `form_dialog`."""
    form = RollForm(viewer, posted(request))
    form.folded = ()
    del form.fields["hidden"]
    return form_dialog(request, viewer, form, roll, title=_("Dice from the table"), **options)
