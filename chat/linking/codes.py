"""One-time codes for t.me links, which take 64 characters. They are signed: showing one stores nothing."""

import struct
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from zlib import crc32
from zoneinfo import available_timezones

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac

from campaigns.models import User
from chat.models import Redemption

OWN = 0  # the purpose of a person's own code; a group's is its campaign's id
LASTS_SECONDS = 3600
STEADY_SECONDS = 600  # a page that refreshes itself keeps its link
_CLAIM = struct.Struct(">BIIII")
_LANGUAGES = [code for code, _name in settings.LANGUAGES]


@dataclass(frozen=True)
class Claim:
    user: User
    purpose: int
    language: str  # these two are of the page that showed it
    time_zone: str


def times_used(user: User, purpose: int) -> int:
    return sum(Redemption.objects.filter(user=user, purpose=purpose).values_list("count", flat=True))


def _signature(packed: bytes, user: User, used: int) -> bytes:
    signed = packed + f"{used}:{user.password}".encode()
    return salted_hmac("chat.link", signed, algorithm="sha256").digest()[:16]


def code_for(claim: Claim, used: int) -> str:
    expires = (int(time.time()) // STEADY_SECONDS + 1) * STEADY_SECONDS + LASTS_SECONDS
    language, zone = _LANGUAGES.index(claim.language), crc32(claim.time_zone.encode())
    packed = _CLAIM.pack(language, claim.user.pk, claim.purpose, expires, zone)
    return urlsafe_b64encode(packed + _signature(packed, claim.user, used)).decode()


def claim_in(code: str) -> Claim | None:
    """None for one that is forged, used or too old."""
    try:
        raw = urlsafe_b64decode(code)
        language, user_id, purpose, expires, zone = _CLAIM.unpack(packed := raw[: _CLAIM.size])
    except (ValueError, struct.error):
        return None
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None or expires < time.time():
        return None
    if not constant_time_compare(raw[_CLAIM.size :], _signature(packed, user, times_used(user, purpose))):
        return None
    zones = (name for name in available_timezones() if crc32(name.encode()) == zone)
    return Claim(user, purpose, _LANGUAGES[language], next(zones, "UTC"))
