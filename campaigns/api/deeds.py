"""A game's own roll form, offered through the API: its fields become the request's `options`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from django import forms
from pydantic import BeforeValidator, Field

from campaigns.api.base import NO_SUCH_FIELD, In, Invalid, Out, Outcome, Words, expected, outcome, validate
from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.forms.base import HUNDRED
from campaigns.words import Text

Face = Annotated[int, BeforeValidator(lambda face: 100 if face == HUNDRED else face)]


class RollRequest(In):
    options: dict[str, Any] = Field({}, description="By name, from the options that the sheet lists.")
    hidden: bool = Field(False, description="Only the GM and the caller read the result.")
    faces: list[Face] = Field([], max_length=50, description="The GM's dice from a real table, in order.")


class Choice(Out):
    value: Words
    label: Words


class Option(Out):
    name: str
    label: Words
    type: str = Field(description="boolean, integer, choice or choices (a list).")
    default: bool | int | str | None
    choices: list[Choice]
    least: int | None
    most: int | None


_TYPES = (
    (forms.BooleanField, "boolean"),
    (forms.IntegerField, "integer"),
    (forms.MultipleChoiceField, "choices"),
    (forms.Field, "choice"),
)
_NOT_OPTIONS = ("target", "hidden", "faces")


def options_of(form: forms.BaseForm) -> list[Option]:
    return [
        Option(
            name=bound.name,
            label=str(bound.label),
            type=next(name for kind, name in _TYPES if isinstance(bound.field, kind)),
            default=bound.initial,
            choices=[Choice(value=v, label=label) for v, label in getattr(bound.field, "choices", ())],
            least=getattr(bound.field, "min_value", None),
            most=getattr(bound.field, "max_value", None),
        )
        for bound in form.visible_fields()
        if bound.name not in _NOT_OPTIONS
    ]


@dataclass(frozen=True)
class Deed:
    """A page's form, bound to no answers until `perform` gives them, and the call of its action."""

    form: forms.BaseForm
    submit: Callable[[Intent], Done[Any]]

    def options(self) -> list[Option]:
        return options_of(self.form)

    def perform(self, intent: Intent, body: RollRequest, **given: object) -> Outcome:
        options = {option.name: option for option in self.options()}
        names = {name: f"options.{name}" for name in (*options, *body.options)}
        asked = {"hidden": body.hidden, "faces": " ".join(map(str, body.faces))}
        # Refused, not dropped: a roll that was meant to be hidden must not be made in the open.
        errors: list[tuple[str, Text]] = [
            (name, NO_SUCH_FIELD) for name in asked if asked[name] and name not in self.form.fields
        ]
        for name, value in body.options.items():
            if name not in options:
                errors.append((names[name], NO_SUCH_FIELD))
            elif options[name].type == "boolean" and not isinstance(value, bool):
                errors.append((names[name], expected("bool")))
        if errors:
            raise Invalid(*errors)
        defaults = {name: option.default for name, option in options.items()}
        self.form.data = defaults | body.options | asked | given
        validate(self.form, names)
        intent = replace(intent, hidden=body.hidden, faces=self.form.cleaned_data.get("faces", ()))
        try:
            return outcome(intent.viewer, self.submit(intent))
        except Refusal as refusal:
            field = "faces" if intent.faces and refusal.__cause__ else refusal.field
            raise Refusal(refusal.message, field and names.get(field, field)) from refusal
