"""What a character is in every game. Each game keeps its numbers in rows of its own."""

from typing import Annotated

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Audience, gm_and
from campaigns.models import Campaign, Tracked, User
from campaigns.models.shapes import ByGame, Count, shaped
from campaigns.pictures.fields import PictureColumn
from campaigns.words import in_language
from characters.presence import PRESENCE
from inventory.models import Container
from inventory.models.catalogue import UNIDENTIFIED, HoldsSpec, Spec

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # the tags of hidden NPCs, as they are stored
_IN_RUSSIAN = str.maketrans(LETTERS, "АБВГДЕЖИКЛМНПРСТУФХЦЧШЭЮ")

# Kinds of `Condition` in every game.
EFFECT = "effect"
NATURE = "nature"

CONDITION_SPEC = ByGame()
# What play may give a condition in every game.
CONDITION_MARKS = {
    "seconds": Count,
    "overtime": Count,
    "incapacitates": bool,
    "sees_unlit": bool,
    UNIDENTIFIED: bool,
}


class Status(models.TextChoices):
    DRAFT = "draft", _("Draft")
    SUBMITTED = "submitted", _("Awaits the GM")
    READY = "ready", _("Ready character")  # any player may take it, unless it is hidden
    PREPARED = "prepared", _("Waits in a scene")
    ACTIVE = "active", _("In play")
    DEAD = "dead", _("Dead")


class Character(Tracked):
    topic = "characters"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    container = models.OneToOneField(Container, models.CASCADE, related_name="+")
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    is_npc = models.BooleanField(default=False)
    name = models.CharField(max_length=120)
    name_en = models.CharField(max_length=120, blank=True)  # creatures come named in both languages
    tag = models.CharField(max_length=8, blank=True)  # tells "Bandit 2" from "Bandit 3"
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    hidden = models.BooleanField(default=False)  # the players do not know that this NPC is there
    picture = PictureColumn(square=True)  # read it through `characters.portraits.faces.portrait_of`
    silhouette = models.CharField(max_length=10, default="person")  # drawn when it has no portrait

    class Meta:
        indexes = [models.Index(fields=["campaign", "is_npc"])]

    def __str__(self) -> str:
        tag = self.tag and in_language(self.tag.translate(_IN_RUSSIAN), self.tag)
        return f"{in_language(self.name, self.name_en)} {tag}".strip()

    @property
    def in_play(self) -> bool:
        return self.status in (Status.ACTIVE, Status.DEAD)

    @property
    def in_party(self) -> bool:
        """A player's character, or an NPC that a player keeps."""
        return not self.is_npc or self.owner_id is not None

    @property
    def is_dead(self) -> bool:
        return self.status == Status.DEAD

    @property
    def keepers(self) -> Audience:
        """Who may know what is on its sheet."""
        return gm_and(self.owner_id)

    @property
    def witnesses(self) -> Audience:
        """Who sees what it does."""
        if self.hidden or not self.in_play:
            return self.keepers
        return EVERYONE if self.in_party else PRESENCE.last.witnesses(self.campaign_id, self.pk)

    @property
    def insiders(self) -> Audience:
        """Who sees its health and modifiers as numbers: the party for one of their own, else the GM."""
        return self.keepers if self.is_npc else self.witnesses


class Detail(Tracked):
    """One free-form field of a sheet. Each is a row, so that writing a biography never blocks an undo."""

    topic = "characters"

    character = models.ForeignKey(Character, models.CASCADE, related_name="details")
    key = models.CharField(max_length=30)
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint("character", "key", name="one_detail_a_key")]


class Condition(HoldsSpec, Tracked):
    """A trait, perk or effect on a character, as a copy of its catalogue row."""

    topic = "characters"

    character = models.ForeignKey(Character, models.CASCADE, related_name="conditions")
    kind = models.CharField(max_length=20)
    spec = shaped(Annotated[Spec, CONDITION_SPEC], models.JSONField())
    expires = models.BigIntegerField(null=True)  # on the campaign's clock

    @property
    def overtime(self) -> int:
        """Seconds that it lasts past its own time, having come after its bearer's turn."""
        return self.spec.get("overtime", 0)

    @property
    def modifiers(self) -> dict[str, int]:
        return self.spec.get("modifiers", {})
