"""A Zone character's statistics and frags."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Tracked
from campaigns.models.shapes import shaped
from characters.models.character import Character
from rules.zone.gear import CreatureKind


class Counted(models.TextChoices):
    ATTACKS = "attacks", _("Attacks made")
    HITS = "hits", _("Attacks that hit")
    ROUNDS = "rounds", _("Rounds fired")
    DEALT = "dealt", _("Damage dealt")
    TAKEN = "taken", _("Damage taken")
    WOUNDS = "wounds", _("Wounds taken")
    PASSED = "passed", _("Checks passed")
    FAILED = "failed", _("Checks failed")
    QUESTS = "quests", _("Quests completed")
    BOOKS = "books", _("Books read")
    KILLS = "kills", _("Kills")


class ZoneTally(Tracked):
    """One addition to a count. Rows are summed and never changed, so none blocks an undo."""

    topic = "characters"

    character = models.ForeignKey(Character, models.CASCADE, related_name="zone_tallies")
    what = models.CharField(max_length=10, choices=Counted)
    amount = models.BigIntegerField(default=1)
    kind = shaped(CreatureKind, models.CharField(max_length=12, blank=True), or_empty=True)  # of the victim
    name_ru = models.CharField(max_length=120, blank=True)  # of the victim, or the book
    name_en = models.CharField(max_length=120, blank=True)
