"""What the map, travel and encounters take from Horror."""

from collections import Counter

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.words import signed
from characters.horror.actions.search import ransack
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorFoe
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.encounters import Encounter, EncounterWhy, weighted
from rules.horror.mind import TOP_STRESS
from world.horror.models import HorrorEncounter, HorrorVehicle
from world.map.forms.features import HazardForm


class Haunt(HazardForm):
    type, title, route = "haunt", _("Haunted spot"), "horror-shock"
    answers = ("change",)

    change = forms.TypedChoiceField(
        label=_("Stress"), coerce=int, choices=[(-loss, signed(-loss)) for loss in range(1, TOP_STRESS + 1)]
    )


VEHICLES = HorrorVehicle
ENCOUNTERS = HorrorEncounter
HAZARDS = {Haunt.type: Haunt}
TOP_THREAT = 5


def roll_kind(dice: Dice) -> tuple[Encounter, Spec | None]:
    rows = list(HorrorEncounter.objects.order_by("key"))
    if not rows:
        return Encounter.NOTHING, None
    row = rows[weighted([row.weight for row in rows], dice, EncounterWhy.ENCOUNTER)]
    return Encounter(row.kind), row.spec()


def kind_weights() -> Counter[Encounter]:
    weights = Counter[Encounter]()
    for row in HorrorEncounter.objects.order_by("key"):
        weights[Encounter(row.kind)] += row.weight
    return weights or Counter([Encounter.NOTHING])


def threat_of(foe: HorrorFoe) -> int:
    return max(1, min(TOP_THREAT, foe.shock))


def is_person(foe: HorrorFoe) -> bool:
    return not foe.attack_damage


def lay_out(act: Act, body: HorrorFigure, threat: int) -> None:
    ransack(act, body)
