"""The rewards that only Zone has: experience, reputation and perks."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.forms.base import LARGEST
from campaigns.words import Text, phrase, signed
from characters.zone.actions import tally
from characters.zone.actions.growth import change_reputation
from characters.zone.actions.perks import grant_perk
from characters.zone.actions.xp import award
from characters.zone.figure import ZoneFigure
from characters.zone.models import Counted, ZonePerk
from world.forms import ticks
from world.game import Growth


def _perks(growth: dict[str, Any]) -> list[ZonePerk]:
    return list(ZonePerk.objects.filter(key__in=growth.get("perks", ())))


class ZoneGrowth(Growth[ZoneFigure]):
    def fields(self) -> dict[str, forms.Field]:
        return {
            "xp": forms.IntegerField(label=_("Experience"), min_value=0, max_value=LARGEST, required=False),
            "reputation": forms.IntegerField(
                label=_("Reputation"), min_value=-LARGEST, max_value=LARGEST, required=False
            ),
            "perks": ticks(_("Perks"), ZonePerk.named_keys(), required=False),
        }

    def describe(self, growth: dict[str, Any]) -> list[Text]:
        numbers = ((_("Experience"), growth.get("xp")), (_("Reputation"), growth.get("reputation")))
        told: list[Text] = [f"{label} {signed(value)}" for label, value in numbers if value]
        return told + [phrase(_("Perk “%(name)s”"), name=perk) for perk in _perks(growth)]

    def pay(self, act: Act, figure: ZoneFigure, growth: dict[str, Any]) -> None:
        award(act, figure, growth.get("xp", 0))
        change_reputation(act, figure, growth.get("reputation", 0))
        tally.count(act, figure, Counted.QUESTS)
        for perk in _perks(growth):
            grant_perk(act, figure, perk)
