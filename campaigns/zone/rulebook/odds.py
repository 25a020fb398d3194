"""The chances that a campaign's settings give, found by running the rules on every face."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from django.utils.translation import gettext_lazy as _

from campaigns.pages.odds import percent
from campaigns.rulebook import Table
from campaigns.words import listed, signed, word
from rules.dice import Faces
from rules.zone.checks import chance, needed_for
from rules.zone.gear import Accessory, Feature
from rules.zone.settings import Settings
from rules.zone.stashes import MAX_QUALITY, StashWhy, roll_item_quality
from rules.zone.terms import Difficulty, Why
from rules.zone.wounds import bandaging_difficulty, burst_hits


def _shares(outcomes: Iterable[int], most: int) -> list[str]:
    """The chance of each outcome from 1 to `most`."""
    counts = Counter(outcomes)
    return [
        percent(Fraction(counts[each], counts.total())) if counts[each] else "—"
        for each in range(1, most + 1)
    ]


def _successes(needed: int, modifiers: range, settings: Settings) -> list[str]:
    return [percent(chance(modifier, needed, settings)) for modifier in modifiers]


def checks(settings: Settings) -> Table:
    modifiers, needs = range(-3, 4), {each: needed_for(each, settings) for each in Difficulty}
    rows = [
        (listed([each, f"{needed}+"], " "), *_successes(needed, modifiers, settings))
        for each, needed in needs.items()
    ]
    return Table(
        _("Chance of success, by modifier"), (_("Difficulty"), *map(signed, modifiers)), rows, ours=True
    )


def bursts(settings: Settings) -> Table:
    rounds = settings.burst_rounds
    faces = range(1, rounds + 1)
    weapons = (
        (_("Plain weapon"), False, False),
        (word(Accessory.MUZZLE_BRAKE), True, False),
        (word(Feature.BULLPUP), False, True),
    )
    rows = [
        (
            name,
            *_shares(
                (burst_hits(rounds, Faces(face), muzzle_brake=brake, bullpup=bullpup) for face in faces),
                rounds,
            ),
        )
        for name, brake, bullpup in weapons
    ]
    return Table(_("Hits from a burst on target"), (word(Why.HITS), *faces), rows, ours=True)


def bandaging(settings: Settings) -> Table:
    modifiers, needs = range(-2, 3), {each: bandaging_difficulty(each, settings) for each in range(1, 5)}
    rows = [
        (f"{each} ({needed}+)", *_successes(needed, modifiers, settings)) for each, needed in needs.items()
    ]
    head = (word(Why.BLEEDING_SEVERITY), *map(signed, modifiers))
    return Table(_("Chance to stop bleeding, by modifier"), head, rows, ours=True)


def loot_quality(settings: Settings) -> Table:
    rows = []
    for cap in range(3, MAX_QUALITY + 1, 2):
        throws = product(range(1, cap + 1), repeat=settings.loot_quality_dice)
        rows.append(
            (
                cap,
                *_shares((roll_item_quality(cap, settings, Faces(*faces)) for faces in throws), MAX_QUALITY),
            )
        )
    return Table(
        _("Chance of each quality"), (word(StashWhy.QUALITY_CAP), *range(1, MAX_QUALITY + 1)), rows, ours=True
    )
