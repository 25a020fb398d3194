"""Starting a campaign."""

from django.db import transaction
from django.utils.text import slugify

from campaigns.models import Campaign, Clock, HouseRules, Membership, Revision, Role, User
from campaigns.models.tracked import Recorder, recording
from rules.games import GAMES

_LATIN = str.maketrans(
    dict(zip("абвгдеёзийклмнопрстуфхцыэ", "abvgdeeziyklmnoprstufhcye", strict=True))
    | {"ж": "zh", "ч": "ch", "ш": "sh", "щ": "sch", "ю": "yu", "я": "ya"}
)


def free_slug(name: str) -> str:
    stem = slugify(name.lower().translate(_LATIN))[:40].strip("-") or "campaign"
    taken = set(Campaign.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(slug for slug in candidates if slug not in taken)


@transaction.atomic
def found_campaign(*, gm: User, name: str, system: str, slug: str = "") -> Campaign:
    campaign = Campaign.objects.create(name=name, system=system, slug=slug or free_slug(name))
    Membership.objects.create(campaign=campaign, user=gm, role=Role.GM)
    Revision.objects.create(campaign=campaign)
    # These rows exist for as long as the campaign does, so their creation is recorded nowhere.
    outer = recording.set(Recorder())
    try:
        Clock.objects.create(campaign=campaign, seconds=Clock.seconds_at(GAMES[system].first_day))
        HouseRules.objects.create(campaign=campaign)
    finally:
        recording.reset(outer)
    return campaign
