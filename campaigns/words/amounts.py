"""A number with its noun. In Russian it is in the nominative, so phrase round it."""

from django.utils.functional import lazy
from django.utils.translation import ngettext

from campaigns.words import Text, phrase

ngettext_lazy = lazy(ngettext, str)  # Django's own builds a class at every call


def in_cells(count: int) -> Text:
    return phrase(ngettext_lazy("%(count)s cell", "%(count)s cells", count), count=count)


def in_turns(count: int) -> Text:
    return phrase(ngettext_lazy("%(count)s turn", "%(count)s turns", count), count=count)


def in_rounds(count: int) -> Text:
    return phrase(ngettext_lazy("%(count)s round", "%(count)s rounds", count), count=count)


def in_days(count: int) -> Text:
    return phrase(ngettext_lazy("%(count)s day", "%(count)s days", count), count=count)
