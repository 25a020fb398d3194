"""A Zone character's stored numbers. Whatever can be derived from them is not stored."""

from typing import Annotated

from django.db import models

from campaigns.models import Tracked
from campaigns.models.shapes import Source, shaped, such_that
from characters.models.character import Character
from rules.zone.gear import CreatureKind
from rules.zone.terms import Skill, Stat
from rules.zone.wounds import Location, Severity


def _has_every_stat(stats: dict[Stat, int], source: Source) -> bool:
    return set(Stat) - set(stats) <= ({Stat.RESISTANCE} if source.for_player else set())


Stats = Annotated[dict[Stat, int], such_that(_has_every_stat)]


class ZoneSheet(Tracked):
    topic = "characters"
    secrecy = ("resistance_known", "unknown_skills")

    character = models.OneToOneField(Character, models.CASCADE, related_name="zone_sheet")
    stats = shaped(Stats, models.JSONField(default=dict), or_empty=True)
    skills = shaped(dict[Skill, int], models.JSONField(default=dict))
    focus = shaped(list[Skill], models.JSONField(default=list))
    resistance_known = models.BooleanField(default=False)
    xp = models.BigIntegerField(default=0)
    level_taken = models.IntegerField(default=1)  # its skill points and perk are spent
    # their values, until the GM reveals them
    unknown_skills = shaped(dict[Skill, int], models.JSONField(default=dict))
    cash = models.BigIntegerField(default=0)
    reputation = models.IntegerField(default=0)
    kind = shaped(CreatureKind, models.CharField(max_length=12, default=CreatureKind.HUMAN.value))
    base_health = models.IntegerField(null=True)  # a creature's own figure
    xp_reward = models.IntegerField(default=0)  # for killing it


class ZoneVitals(Tracked):
    """Apart from the sheet, so that being shot does not block the undo of one's own shot."""

    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="zone_vitals")
    health = models.IntegerField(default=1)
    mental = models.IntegerField(default=0)
    radiation = models.IntegerField(default=0)
    last_hit_by = models.CharField(max_length=16, blank=True)  # a character, who may since have been deleted


class ZoneWound(Tracked):
    """A mark on the body diagram, until health is whole again."""

    topic = "characters"

    character = models.ForeignKey(Character, models.CASCADE, related_name="zone_wounds")
    location = shaped(Location, models.CharField(max_length=10, blank=True), or_empty=True)
    severity = shaped(Severity, models.CharField(max_length=10))
    damage = models.IntegerField()


class ZoneBleeding(Tracked):
    topic = "characters"

    character = models.ForeignKey(Character, models.CASCADE, related_name="zone_bleedings")
    severity = models.PositiveSmallIntegerField()
    per_turn = models.PositiveSmallIntegerField()
    turns = models.PositiveSmallIntegerField()


class ZoneDraft(Tracked):
    """How far creation has come."""

    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="zone_draft")
    reached = models.PositiveSmallIntegerField(default=2)
    gear_face = models.PositiveSmallIntegerField(null=True)
    gear_points = models.IntegerField(default=0)  # still to spend
