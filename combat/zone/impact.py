"""What happens to one target of an attack that has hit."""

from contextlib import nullcontext

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.engine import PLAYERS, Act
from campaigns.words import listed, phrase, signed, working
from characters.actions.conditions import apply_effect
from characters.zone.actions import dose, harm, mind
from characters.zone.actions.upkeep import wear_armour
from characters.zone.figure import ZoneFigure
from characters.zone.narration import damage_formula, tell_check, wound_in_words
from inventory.models.catalogue import Spec, name_of
from inventory.zone.mechanisms import Mechanism
from rules.zone import hits
from rules.zone.attacks import Attack, Mode
from rules.zone.hits import Hit
from rules.zone.terms import Why


def _carriers(source: Mechanism | None, attack: Attack) -> list[Spec]:
    """The weapon and the round, either of which may bring more than a wound."""
    if source is None or attack.mode is Mode.CLUB:
        return []
    specs = [source.spec, source.ammunition if attack.ammunition else None]
    return [spec for spec in specs if spec]


def _take_hit(act: Act, attacker: ZoneFigure, target: ZoneFigure, attack: Attack, hit: Hit) -> None:
    victim, wound = target.character, hit.wound
    witnesses = victim.witnesses
    weapon_known_to = attacker.character.insiders & witnesses
    if dice := act.dice.faces(Why.HITS):
        act.say(listed([Why.HITS, wound.hits], ": "), witnesses, dice=dice)
        if (recoil := hits.recoil(attack)).parts:
            act.say(listed([Why.HITS, working(recoil)], ": "), weapon_known_to, detail=True)
    act.say(capfirst(wound_in_words(wound)), witnesses, dice=act.dice.faces(Why.LOCATION, Why.SEVERITY))
    act.say(damage_formula(wound), witnesses, gist=signed(-wound.damage), moment="hit")
    act.say(listed([Why.DAMAGE, working(hit.weapon_damage)], ": "), weapon_known_to, detail=True)
    if hit.protection.parts:
        act.say(listed([hit.against, working(hit.protection)], ": "), victim.insiders, detail=True)
    harm.take_wound(act, target, wound, by=attacker)
    wear_armour(act, target, hit.against)
    if hit.endurance:
        tell_check(act, victim, Why.BLEEDING_CHECK, hit.endurance)
    if hit.bleeding:
        harm.start_bleeding(act, target, hit.bleeding)


def _afflict(act: Act, target: ZoneFigure, carrier: Spec) -> None:
    if amount := carrier.get("mental"):
        mind.assail(act, target, amount)
    if amount := carrier.get("radiation"):
        dose.irradiate(act, target, amount)
    for effect in carrier.get("effects", ()):
        apply_effect(act, target, effect)
        if target.character.is_npc:
            text = phrase(_("%(who)s: effect “%(what)s”"), who=target, what=name_of(effect))
            act.say(text, target.character.witnesses & PLAYERS)


def strike_all(
    act: Act, attacker: ZoneFigure, victims: list[ZoneFigure], attack: Attack, source: Mechanism | None
) -> None:
    for victim in victims:
        with act.dice.about(victim.pk, victim) if attack.is_blast else nullcontext():
            if attack.is_blast:  # even for one, or the line would betray a hidden second
                act.say(phrase(_("In the blast: %(who)s"), who=victim), victim.character.witnesses)
            strike(act, attacker, victim, attack, source)


def strike(
    act: Act, attacker: ZoneFigure, target: ZoneFigure, attack: Attack, source: Mechanism | None
) -> None:
    if hit := hits.land(attack, target.body, act.dice):
        _take_hit(act, attacker, target, attack, hit)
    else:
        act.say(_("Non-lethal: no damage"), target.character.witnesses)
    for carrier in _carriers(source, attack):
        _afflict(act, target, carrier)
