"""What the map, travel, encounters and trade take from Horror."""

from collections import Counter

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.viewer import Viewer
from campaigns.words import signed
from characters.horror.actions.search import ransack
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorFoe
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.encounters import Encounter, EncounterWhy, weighted
from rules.horror.mind import TOP_STRESS
from rules.trade import Piece
from scenes.horror.hazards import Horror
from world.game import WorldGame
from world.horror import goods
from world.horror.models import HorrorEncounter, HorrorVehicle
from world.map.forms.features import HazardForm
from world.models import Place

TOP_THREAT = 5


class Haunt(HazardForm):
    type, title, route = "haunt", _("Haunted spot"), "horror-shock"
    answers = ("change",)

    change = forms.TypedChoiceField(
        label=_("Stress"), coerce=int, choices=[(-loss, signed(-loss)) for loss in range(1, TOP_STRESS + 1)]
    )
    field_title = _("A bad place")

    @classmethod
    def on_cells(cls, place: Place) -> Spec:
        return {"type": Horror.type, **cls.answers_of(place)}


class HorrorWorld(WorldGame[HorrorFigure, HorrorFoe]):
    system = "horror"
    vehicles = HorrorVehicle
    encounters = HorrorEncounter
    hazards = (Haunt,)

    def roll_kind(self, dice: Dice) -> tuple[Encounter, Spec | None]:
        rows = list(HorrorEncounter.objects.order_by("key"))
        if not rows:
            return Encounter.NOTHING, None
        row = rows[weighted([row.weight for row in rows], dice, EncounterWhy.ENCOUNTER)]
        return Encounter(row.kind), row.spec()

    def kind_weights(self) -> Counter[Encounter]:
        weights = Counter[Encounter]()
        for row in HorrorEncounter.objects.order_by("key"):
            weights[Encounter(row.kind)] += row.weight
        return weights or Counter([Encounter.NOTHING])

    def threat_of(self, creature: HorrorFoe) -> int:
        return max(1, min(TOP_THREAT, creature.shock))

    def is_person(self, creature: HorrorFoe) -> bool:
        return not creature.attack_damage

    def lay_out(self, act: Act, body: HorrorFigure, threat: int) -> None:
        ransack(act, body)

    def price_modifier(self, figure: HorrorFigure) -> int:
        return goods.price_modifier(figure)

    def pieces(self, viewer: Viewer, item: Item) -> list[Piece]:
        return goods.pieces(viewer, item)
