"""A Horror foe at a glance."""

from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, listed, phrase, with_dice
from characters.briefing import Briefing, natural_attack
from inventory.models.catalogue import Spec, name_of
from rules.horror.body import HEALTH_A_STRENGTH
from rules.horror.gear import Kind
from rules.horror.terms import Bonus, target


def briefing(foe: Spec, gear: list[Spec]) -> Briefing:
    def bonus(kind: Bonus) -> int:
        return sum(spec.get("modifiers", {}).get(target(kind), 0) for spec in (foe, *gear))

    weapons = (spec for spec in gear if spec["kind"] == Kind.WEAPON and spec.get("damage"))
    attacks: list[Text] = [listed([name_of(spec), with_dice(spec["damage"])], " ") for spec in weapons]
    if foe.get("attack_damage"):
        attacks.insert(0, listed([natural_attack(foe), with_dice(foe["attack_damage"])], " "))
    health = foe.get("health") or foe.get("strength", 5) * HEALTH_A_STRENGTH
    armour = [phrase(_("armour %(points)s"), points=points) for points in [bonus(Bonus.ARMOUR)] if points > 0]
    return Briefing(max(health + bonus(Bonus.MAX_HEALTH), 1), attacks, [*armour])
