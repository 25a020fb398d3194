"""The form that passes time or sets the date."""

from datetime import date, datetime
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.engine.clock import DAY, HOUR, MINUTE, RESTS
from campaigns.forms.base import RollForm
from campaigns.viewer import Viewer
from rules.games import GAMES

UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE}


class TimeForm(RollForm):
    length = forms.ChoiceField(
        label=_("How long"),
        initial=HOUR,
        widget=forms.RadioSelect,
        choices=[
            (10 * MINUTE, _("10 minutes")),
            (HOUR, _("An hour")),
            (8 * HOUR, _("8 hours")),
            (DAY, _("A day")),
            ("other", _("Another length")),
            ("until", _("Until a date")),
            ("set", _("Set the date")),
        ],
    )
    days = forms.IntegerField(
        label=pgettext_lazy("unit", "Days"), min_value=0, max_value=36_500, required=False
    )
    hours = forms.IntegerField(label=_("Hours"), min_value=0, max_value=10_000, required=False)
    minutes = forms.IntegerField(label=_("Minutes"), min_value=0, max_value=10_000, required=False)
    day = forms.DateField(
        label=_("Date"),
        required=False,
        validators=[MaxValueValidator(date(9998, 12, 31), _("The calendar ends with the year 9998."))],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    time = forms.TimeField(
        label=_("Time of day"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    rest = forms.ChoiceField(
        label=_("Rest and healing"),
        initial="field",
        required=False,
        widget=forms.RadioSelect,
        choices=[("", _("No rest")), *RESTS.items()],
    )
    sleep = forms.BooleanField(label=_("With a night's sleep"), required=False)
    heedless = forms.BooleanField(label=_("Do not stop short of a death"), required=False)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        now = viewer.campaign.clock.now
        super().__init__(viewer, data, initial={"day": now.date(), "time": now.time()})
        del self.fields["hidden"], self.fields["faces"]
        if not GAMES[viewer.campaign.system].heals_by_rest:
            del self.fields["rest"]

    def clean(self) -> None:
        answers, length = self.cleaned_data, self.cleaned_data.get("length", "")
        # The fields of another kind of length are out of sight, so their errors must not hold the form.
        shown = {"other": UNITS, "until": ("day", "time"), "set": ("day", "time")}.get(length, ())
        for name in {*UNITS, "day", "time"}.difference(shown):
            self.errors.pop(name, None)
        if self.errors:
            return
        if length == "other":
            answers["seconds"] = sum((answers[name] or 0) * size for name, size in UNITS.items())
            if not answers["seconds"]:
                self.add_error("days", _("Say how much time passes."))
        elif not shown:
            answers["seconds"] = int(length)
        elif answers["day"]:
            answers["moment"] = datetime.combine(
                answers["day"], answers["time"] or datetime.min.time()
            ).isoformat()
        else:
            self.add_error("day", _("Choose a date."))
