"""Turning the rules' labels into words, lazily, so that one text can be read in each language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from enum import Enum
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.registry import Keyed
from rules.errors import RuleError
from rules.explain import Common, Explained, Label, Named
from rules.expressions import FreeRoll
from rules.grid import Pace

Text = StrOrPromise
Translated = dict[str, str]  # language code → text

# Keyed by class too, since members of different string enums compare equal.
_WORDS = Keyed[tuple[Enum, Text]](lambda named: (type(named[0]), named[0].name))


def register(words: Mapping[Any, Text]) -> None:
    """Name the members of one enum. Each game's `words` modules do this when the apps load."""
    _WORDS.add(*words.items())


def in_language(ru: str, en: str) -> str:
    """Users' text in the current language, or in the one that they filled in."""
    return (en or ru) if translation.get_language() == "en" else (ru or en)


def in_words(label: Label, reveal: bool = False) -> str:
    """A label in the current language. `reveal` shows the GM a secret name."""
    if not isinstance(label, Named):
        return str(_WORDS[type(label), label.name][1])
    return str(_("unknown effect")) if label.secret and not reveal else in_language(label.ru, label.en)


def _phrase(template: Text, **values: object) -> str:
    return str(template) % {
        name: in_words(value) if isinstance(value, Enum | Named) else value for name, value in values.items()
    }


def _listed(items: Iterable[object], separator: str = ", ") -> str:
    return separator.join(in_words(item) if isinstance(item, Enum | Named) else str(item) for item in items)


def _with_dice(text: str) -> str:
    return re.sub(r"(?<![^\W\d])d(\d+)", lambda die: _phrase(_("d%(sides)s"), sides=die[1]), text)


word = lazy(in_words, str)
with_dice = lazy(_with_dice, str)  # "2d6+1" as the current language writes it
phrase = lazy(_phrase, str)  # phrase(_("%(who)s misses"), who=character); labels become words
listed = lazy(_listed, str)  # give it a list, not a generator: it is read once for each language


def choices(members: Iterable[Enum]) -> list[tuple[str, Text]]:
    return [(member.value, word(member)) for member in members]


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−") if value else "0"


def duration(seconds: int) -> str:
    """A stretch of game time, in its two largest units."""
    units = [(86400, _("%d d")), (3600, _("%d h")), (60, _("%d min")), (1, _("%d s"))]
    parts = []
    for size, template in units:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(template % count)
    return " ".join(parts[:2]) or units[-1][1] % 0


def working(number: Explained) -> Text:
    """A working on one line: "Light weapons (29) 0, Agility (8) +1"."""
    return listed(
        [
            listed(
                [part.label, *([with_dice(f"({part.note})")] if part.note else []), signed(part.value)], " "
            )
            for part in number.parts
        ]
    )


def explain_error(error: RuleError) -> Text:
    return phrase(translation.gettext_lazy(error.template), **error.details)


def all_in_every_language(texts: Sequence[object]) -> list[Translated]:
    """A change of language costs more than a short text does, so these share one."""
    results, current = [Translated() for _text in texts], translation.get_language()
    for code, _name in settings.LANGUAGES if texts else ():
        with nullcontext() if code == current else translation.override(code):
            for result, text in zip(results, texts, strict=True):
                result[code] = str(text)
    return results


def in_every_language(text: object) -> Translated:
    return all_in_every_language([text])[0]


def as_name(text: object) -> Named:
    """Our own words, where the rules or a spec expect a name that users wrote."""
    translated = in_every_language(text)
    return Named(translated["ru"], translated["en"])


def pick(text: Translated, language: str | None = None) -> str:
    return text.get(language or translation.get_language()) or text["en"]


register(
    {
        Common.BASE: _("Base"),
        Common.CAP: _("Limit"),
        Common.SITUATION: _("Situation"),
        Common.GM: _("GM's call"),
    }
)
register({Pace.MOVE: _("Movement")})
register({FreeRoll.DIE: _("Die"), FreeRoll.TOTAL: _("Total")})


def counted(name: Named, quantity: int) -> Text:
    return listed([name, quantity] if quantity > 1 else [name], " × ")
