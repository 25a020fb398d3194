"""A Horror character's stored numbers, in several rows so that one change seldom blocks the undo of another.

Wounds, abilities and symptoms are conditions.
"""

from dataclasses import asdict
from typing import Annotated

from django.db import models
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict

from campaigns.models import Tracked
from campaigns.models.shapes import ByGame, Count, limited, shaped, such_that
from campaigns.models.tracked import Row
from campaigns.words import word
from characters.horror.models.tables import HorrorTraumaKind
from characters.models.character import Character
from inventory.models.catalogue import Spec, name_of
from inventory.models.shapes import spec_shape
from rules.horror.body import Stance
from rules.horror.mind import TOP_STRESS, Mind
from rules.horror.terms import SKILL_OF, Branch, Skill, Stat

WOUND = "wound"  # a kind of `Condition`

Stats = Annotated[dict[Stat, Annotated[int, limited(ge=1, le=100)]], limited(min_length=len(Stat))]
Skills = Annotated[dict[Skill, int], limited(min_length=len(Skill))]
Branches = Annotated[
    dict[Skill, Branch],
    such_that(lambda chosen, source: all(SKILL_OF[branch] is skill for skill, branch in chosen.items())),
]
TRAUMA_SPEC = ByGame()
TRAUMA_SPEC.of("horror")(lambda: spec_shape(HorrorTraumaKind))


class StoredMind(TypedDict, total=False):
    """The fields of a `Mind`."""

    stress: Annotated[int, limited(ge=0, le=TOP_STRESS)]
    madness: Count
    since: int
    fired: Count


class HorrorSheet(Tracked):
    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="horror_sheet")
    stats = shaped(Stats, models.JSONField(default=dict))
    skills = shaped(Skills, models.JSONField(default=dict))
    branches = shaped(Branches, models.JSONField(default=dict))  # the specialisation chosen, by skill
    cash = models.BigIntegerField(default=0)
    is_foe = models.BooleanField(default=False)  # good in both branches of a skill, and never advancing
    base_health = models.IntegerField(null=True)  # a foe's own figure
    shock = models.IntegerField(default=0)  # the stress lost on seeing it


class HorrorVitals(Tracked):
    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="horror_vitals")
    health = models.IntegerField(default=1)
    bleeds_at = models.BigIntegerField(null=True)  # while it bleeds: the next loss outside a fight
    aid_due = models.BooleanField(default=False)  # hurt since first aid last restored any health


class ParryOrder(models.TextChoices):
    ASK = "ask", _("Ask me each time")
    ALWAYS = "always", _("Always parry")
    NEVER = "never", _("Never parry")


class HorrorPosture(Tracked):
    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="horror_posture")
    stance = shaped(Stance, models.CharField(max_length=10, default=Stance.STANDING.value))
    parry = models.CharField(max_length=10, choices=ParryOrder, default=ParryOrder.ASK)


class HorrorMind(Tracked):
    """The mind as it is, and as its player believes it to be. They part after a secret shock."""

    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="horror_mind")
    actual = shaped(StoredMind, models.JSONField(default=dict))
    believed = shaped(StoredMind, models.JSONField(default=dict))

    @classmethod
    def secrecy_of(cls, row: Row) -> object:
        return row.get("actual") == row.get("believed")

    def seen(self, *, by_gm: bool) -> Mind:
        return Mind(**(self.actual if by_gm else self.believed))

    @property
    def is_concealed(self) -> bool:
        actual, believed = self.seen(by_gm=True), self.seen(by_gm=False)
        return (actual.stress, actual.madness) != (believed.stress, believed.madness)

    def keep(self, actual: Mind, believed: Mind) -> None:
        if (actual, believed) != (self.seen(by_gm=True), self.seen(by_gm=False)):
            self.actual, self.believed = asdict(actual), asdict(believed)
            self.save()


class HorrorTrauma(Tracked):
    topic = "characters"
    secrecy = ("secret",)

    character = models.ForeignKey(Character, models.CASCADE, related_name="horror_traumas")
    cause = models.CharField(max_length=200, blank=True)
    # a copy of its kind, once the GM has picked one
    spec = shaped(Annotated[Spec, TRAUMA_SPEC], models.JSONField(default=dict))
    secret = models.BooleanField(default=False)
    since = models.BigIntegerField()

    def __str__(self) -> str:
        return str(word(name_of(self.spec)) if self.spec else _("Trauma"))


class HorrorGrowth(Tracked):
    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="horror_growth")
    criticals = shaped(dict[Skill, int], models.JSONField(default=dict))  # not yet spent, by skill
    banked = models.PositiveIntegerField(default=0)


class HorrorDraft(Tracked):
    """How far creation has come, and what was rolled."""

    topic = "characters"

    character = models.OneToOneField(Character, models.CASCADE, related_name="horror_draft")
    reached = models.PositiveSmallIntegerField(default=2)
    stat_rolls = shaped(list[Count], models.JSONField(default=list))  # points; the last one stands
    skill_points = models.PositiveSmallIntegerField(null=True)
