"""A Zone creature at a glance."""

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from characters.briefing import Briefing, natural_attack
from inventory.models.catalogue import Spec, name_of
from rules.zone.gear import Kind
from rules.zone.terms import Protection, target

_MET_IN_A_FIGHT = {Protection.BULLET: _("bullets %(percent)s%%"), Protection.TEAR: _("tearing %(percent)s%%")}


def briefing(viewer: Viewer, creature: Spec, gear: list[Spec]) -> Briefing:
    weapons = sorted(
        (spec for spec in gear if spec["kind"] == Kind.WEAPON), key=lambda s: -s.get("damage", 0)
    )
    attacks: list[Text] = [listed([name_of(spec), spec.get("damage", 0)], " ") for spec in weapons]
    if damage := creature.get("attack_damage") or creature.get("attack_mental"):
        attacks.insert(0, listed([natural_attack(creature), damage], " "))
    worn, protection = [spec for spec in gear if spec["kind"] == Kind.ARMOUR], list[Text]()
    for kind, words in _MET_IN_A_FIGHT.items():
        innate = creature.get("modifiers", {}).get(target(kind), 0)
        if (total := innate + sum(spec.get(f"protection_{kind}", 0) for spec in worn)) > 0:
            protection.append(phrase(words, percent=min(total, viewer.settings.protection_cap)))
    return Briefing(creature["health"], attacks, protection)
