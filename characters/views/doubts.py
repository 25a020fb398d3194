"""A button that acts at once, unless its action has a doubt."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, finished, intent_of, show
from characters.doubts import ANYWAY, Doubt, DoubtingForm


def use_button(run: Callable[..., Done[Any]]) -> Callable[..., HttpResponse]:
    @campaign_view("POST")
    def view(request: HttpRequest, viewer: Viewer, **arguments: Any) -> HttpResponse:
        try:
            done = run(intent_of(request, viewer), anyway=bool(request.POST.get(ANYWAY)), **arguments)
        except Doubt as doubt:
            form = DoubtingForm(initial={ANYWAY: True})
            words = {"title": _("It would be wasted"), "intro": doubt.message, "button": form[ANYWAY].label}
            return show(request, viewer, "dialogs/form.html", {"form": form, **words}, INVALID)
        return finished(request, viewer, done)

    return view
