"""The date, the plan's notes, the recap, and the end of a session. Dates are in the current time zone."""

from datetime import date, datetime, time
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.forms.posts import MarkdownField
from campaigns.viewer import Viewer
from campaigns.words import phrase
from story.sessions.game import GAMES
from story.sessions.models import SessionDate, minute_of
from story.sessions.plan import chapters
from world.forms import named, party_field, ticks
from world.notes.models import Note

LINKS_HINT = _("[[Name]] links to a person, a place or a clue.")
EVENING = time(19)


def _offset(moment: datetime) -> str:
    return "UTC" + moment.isoformat()[-6:]


class DateForm(forms.Form):
    day = forms.DateField(
        label=_("Day"),
        validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    time = forms.TimeField(
        label=_("Starts at"), initial=EVENING, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    hours = forms.IntegerField(label=_("Hours it lasts"), min_value=1, max_value=24, initial=4)
    fold = forms.TypedChoiceField(
        label=_("Which of the two"),
        choices=[(0, ""), (1, "")],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    where = forms.CharField(
        label=_("Where: an address, or a link to the call"), max_length=200, required=False
    )

    def __init__(
        self, data: Any, like: SessionDate | None, *, optional: bool = False, moves: bool = False
    ) -> None:
        """It starts with the hour, length and place of `like`, and its day too if it `moves` that one."""
        super().__init__(data)
        self.zone, self.repeats = timezone.get_current_timezone(), False
        self.was = like.minute if like and moves else None
        if like:
            start = timezone.localtime(like.starts)
            self.initial = {"time": start.time(), "hours": like.hours, "where": like.where}
            self.initial |= {"day": start.date()} if moves else {}
        for name in ("day", "time", "hours"):
            self.fields[name].required = not optional

    def _offer_both(self, first: datetime, second: datetime) -> None:
        self.repeats = True
        field: Any = self.fields["fold"]
        field.choices = [
            (0, phrase(_("Before the clocks go back (%(offset)s)"), offset=_offset(first))),
            (1, phrase(_("After the clocks go back (%(offset)s)"), offset=_offset(second))),
        ]

    def _minute(self, local: datetime) -> int | None:
        """By PEP 495, the two folds of a moment differ only where the clocks skip it or repeat it."""
        both = [local.replace(tzinfo=self.zone, fold=fold) for fold in (0, 1)]
        first, second = map(minute_of, both)
        if first > second:
            self.add_error("time", _("The clocks go forward that night and skip this time. Choose another."))
            return None
        if first == second:
            return first
        self._offer_both(*both)
        if (fold := self.cleaned_data.get("fold")) is None:
            self.add_error("fold", _("The clocks go back that night, so this time comes twice."))
            return None
        return second if fold else first

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not data.get("day"):
            return data
        for name in ("time", "hours"):
            if data.get(name) is None and name not in self.errors:
                self.add_error(name, self.fields[name].error_messages["required"])
        if not self.errors and (minute := self._minute(datetime.combine(data["day"], data["time"]))):
            data["minute"] = minute
            if minute != self.was and minute + 60 * data["hours"] < minute_of(timezone.now()):
                self.add_error("day", _("That time has already passed."))
        return data

    def arguments(self) -> dict[str, Any]:
        """For `schedule`, or nothing if no day was named."""
        data = self.cleaned_data
        return {name: data[name] for name in ("minute", "hours", "where")} if "minute" in data else {}


class PinForm(forms.Form):
    def __init__(self, data: Any, notes: list[Note]) -> None:
        super().__init__(data)
        errors = {"required": _("Choose at least one note.")}
        self.fields["note_ids"] = ticks(_("Notes"), named(notes), error_messages=errors)


class PlanNoteForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    text = MarkdownField(
        required=False,
        help_text=_(
            "[[Name]] gets a button that opens a scene, or shows a person, a clue or a note. "
            "“- [ ]” begins a task, and [[2d6]] is dice to tap."
        ),
    )


class RecapForm(forms.Form):
    title = forms.CharField(label=_("A title for the session"), max_length=120, required=False)
    text = MarkdownField(required=False, help_text=LINKS_HINT)


class EndForm(RecapForm):
    def __init__(self, viewer: Viewer, data: Any, draft: str, when: DateForm) -> None:
        super().__init__(data, initial={"text": draft})
        self.game, self.when = GAMES[viewer.campaign.system], when
        self.fields["text"].label = _("The recap, which all the players will read")
        who = party_field(viewer, label=_("Who gets it"))
        who.required = False
        self.award = self.game.award_fields() | {"who": who} if who.initial else {}
        self.fields.update(self.award)
        if plan := chapters(viewer):
            self.fields["kept_ids"] = ticks(
                _("Keep beside the table for next time"),
                [(each.id, each.title) for each in plan],
                initial=[each.id for each in plan if not each.finished],
                required=False,
            )

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.when.is_valid()])

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("amount") and data.get("who") == []:
            self.add_error("who", _("Choose at least one living character."))
        return data
