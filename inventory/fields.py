"""Fields for the catalogue's structured columns, edited in admin without writing JSON."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models.shapes import Shape, limited, shaped, such_that

Choices = Callable[[], Iterable[tuple[str, Any]]]
SPARE_ROWS = 2
LARGEST = 100_000


class NumbersWidget(forms.Widget):
    """Rows of a choice and a number."""

    template_name = "widgets/numbers.html"

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        labels = dict(self.choices())
        # A stored key may name a row that has since been deleted. It goes with the next save.
        stored = isinstance(value, dict)
        rows = [row for row in value.items() if row[0] in labels] if stored else list(value or [])
        return {"name": name, "rows": rows + [("", "")] * SPARE_ROWS, "choices": list(labels.items())}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[tuple[str, str]]:
        rows = zip(data.getlist(f"{name}_what"), data.getlist(f"{name}_number"), strict=False)
        return [(what, number) for what, number in rows if what or number.strip()]

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return f"{name}_what" not in data


class NumbersFormField(forms.Field):
    def __init__(self, choices: Choices, **kwargs: Any) -> None:
        super().__init__(widget=NumbersWidget(choices), **kwargs)
        self.choices = choices

    def to_python(self, value: Any) -> dict[str, int]:
        labels, numbers = dict(self.choices()), {}
        for what, number in value or []:
            if what not in labels:
                raise ValidationError(_("Choose what each number applies to."))
            if what in numbers:
                raise ValidationError(_("“%(what)s” is listed twice.") % {"what": labels[what]})
            try:
                numbers[what] = forms.IntegerField(min_value=-LARGEST, max_value=LARGEST).clean(number)
            except ValidationError as error:
                raise ValidationError(f"{labels[what]}: {error.messages[0]}") from None
        return numbers


class _ChosenJSON(models.JSONField):
    """JSON whose keys or members come from `options`. To migrations it is a plain JSON column."""

    empty: type

    def __init__(self, verbose_name: Any = None, *, options: Choices = list, **kwargs: Any) -> None:
        self.options = options
        super().__init__(verbose_name, **{"default": self.empty, "blank": True, **kwargs})
        shaped(self.holds(), self)

    def holds(self) -> Shape:
        raise NotImplementedError

    def deconstruct(self) -> Any:
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.JSONField", args, kwargs

    def validate(self, value: Any, model_instance: Any) -> None:
        super().validate(value, model_instance)
        if unknown := set(value) - {key for key, _label in self.options()}:
            raise ValidationError(_("Unknown values: %(values)s.") % {"values": ", ".join(sorted(unknown))})

    def form_options(self) -> dict[str, Any]:
        return {"label": self.verbose_name, "help_text": self.help_text, "required": False}


class NumbersField(_ChosenJSON):
    """{choice: whole number}, such as modifiers."""

    empty = dict

    def holds(self) -> Shape:
        """Any key, since one may name a row that has gone."""
        return dict[str, Annotated[int, limited(ge=-(2**31), lt=2**31)]]

    def formfield(self, *args: Any, **kwargs: Any) -> Any:
        return NumbersFormField(self.options, **self.form_options())


class TicksField(_ChosenJSON):
    """A list of choices."""

    empty = list

    def holds(self) -> Shape:
        return list[Annotated[str, such_that(lambda value, source: value in dict(self.options()))]]

    def formfield(self, *args: Any, **kwargs: Any) -> Any:
        return forms.MultipleChoiceField(
            choices=self.options, widget=forms.CheckboxSelectMultiple, **self.form_options()
        )


def number(verbose_name: Any, most: int, least: int = 0, **options: Any) -> Any:
    """A whole number in a range."""
    options.setdefault("default", None if options.get("null") else max(least, 0))
    limits = [MinValueValidator(least), MaxValueValidator(most)]
    return models.IntegerField(verbose_name, validators=limits, **options)
