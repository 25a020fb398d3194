"""The reader's own days. The game's clock has no time zone, so theirs is never set for a whole request."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.utils import timezone

_zones = cache(available_timezones)


def readers_days(request: HttpRequest) -> timezone.override:
    """In this block, real dates are in the zone that the browser named (`page.js`), or else in UTC."""
    name = request.COOKIES.get("time_zone")
    return timezone.override(name if name in _zones() else "UTC")
