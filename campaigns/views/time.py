"""The clock's dialog."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.actions import time
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms.time import TimeForm
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from campaigns.words import listed


@campaign_view("GET", "POST", gm_only=True)
def pass_time(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = TimeForm(viewer, posted(request))

    def submit(intent: Intent) -> Done[Any]:
        answers = form.cleaned_data
        if answers["length"] == "set":
            return time.set_date(intent, moment=answers["moment"])
        return time.pass_time(
            intent,
            seconds=answers.get("seconds", 0),
            until=answers.get("moment", ""),
            rest=answers.get("rest", ""),
            sleep=answers["sleep"],
            heedless=answers["heedless"],
        )

    title = listed([_("Game time"), viewer.campaign.clock], " · ")
    return form_dialog(request, viewer, form, submit, title=title, template="campaigns/time.html")
