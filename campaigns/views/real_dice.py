"""One-tap actions that roll. The GM may open each as a dialog instead, to type the dice from a real table."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms.base import RollForm
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted
from campaigns.words import Text


class RealDiceForm(RollForm):
    folded = ()

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(viewer, data)
        del self.fields["hidden"]
        self.fields["faces"].widget.attrs["autofocus"] = True


def tap_or_dialog(
    request: HttpRequest, viewer: Viewer, submit: Callable[[Intent], Done[Any]], title: Text
) -> HttpResponse:
    if request.method == "POST" and "faces" not in request.POST:
        return finished(request, viewer, submit(intent_of(request, viewer)))
    viewer.require_gm()
    return form_dialog(
        request, viewer, RealDiceForm(viewer, posted(request)), submit, title=title, button=title
    )


def rolling_button(run: Callable[..., Done[Any]], title: Text) -> Callable[..., HttpResponse]:
    """As `button`. The macro `real_dice` opens its dialog."""

    @campaign_view("GET", "POST")
    def view(request: HttpRequest, viewer: Viewer, **arguments: Any) -> HttpResponse:
        return tap_or_dialog(request, viewer, lambda intent: run(intent, **arguments), title)

    return view
