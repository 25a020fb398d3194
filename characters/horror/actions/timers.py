"""Horror's own timers: bleeding, and a spell of panic or calm."""

from dataclasses import replace

from django.db.models import Q

from characters.horror.models import HorrorMind, HorrorVitals
from characters.models import Character
from rules.horror.mind import CALM_FROM, PANIC_BELOW, timer_at

RUNNING = Q(horror_vitals__bleeds_at__isnull=False)
for _mind in ("actual", "believed"):
    RUNNING |= Q(**{f"horror_mind__{_mind}__stress__lt": PANIC_BELOW})
    RUNNING |= Q(**{f"horror_mind__{_mind}__stress__gte": CALM_FROM})


def put_off(character: Character, seconds: int) -> None:
    vitals = HorrorVitals.objects.get(character=character)
    if vitals.bleeds_at is not None:
        vitals.bleeds_at += seconds
        vitals.save()
    row = HorrorMind.objects.get(character=character)
    actual, believed = (
        replace(mind, since=mind.since + seconds) if timer_at(mind.stress) else mind
        for mind in (row.seen(by_gm=True), row.seen(by_gm=False))
    )
    row.keep(actual, believed)
