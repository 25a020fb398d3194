"""Throwing a bolt."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, intent_of
from characters.selectors import kept_figure
from scenes.zone import probing


class AimForm(forms.Form):
    x = forms.IntegerField()
    y = forms.IntegerField()


@campaign_view("POST")
def throw_bolt(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    aim = AimForm(request.POST)
    if not aim.is_valid():
        raise Refusal(_("Pick another cell of the grid to throw it at."))
    done = probing.throw_bolt(intent_of(request, viewer), character_id=character_id, **aim.cleaned_data)
    return finished(request, viewer, done)
