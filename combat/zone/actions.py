"""An attack, whole: accuracy, wound, ammunition, bleeding and experience."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import PLAYERS, Act, action
from campaigns.words import listed, phrase, working
from characters.actions.access import take_action
from characters.zone.actions import harm, tally, xp
from characters.zone.actions.access import target_of, zone_to_change
from characters.zone.figure import ZoneFigure
from characters.zone.narration import damage_formula, tell_check, wound_in_words
from combat.zone.arms import Weapon, plan, weapon_of
from inventory.zone.items import loaded, set_loaded
from rules.zone import attacks
from rules.zone.attacks import Attack, Hit
from rules.zone.terms import Why


def _announce(act: Act, attacker: ZoneFigure, target: ZoneFigure, attack: Attack) -> None:
    """When one of the two is hidden, the players learn only what happens to the other."""
    how = listed([attack.weapon.name, attack.mode] if attack.rounds > 1 else [attack.weapon.name])
    seen, target_seen = attacker.character.witnesses.players, target.character.witnesses.players
    text = phrase("%(who)s → %(target)s: %(how)s", who=attacker, target=target, how=how)
    act.say(text, attacker.character.witnesses & target.character.witnesses)
    if target_seen and not seen:
        act.say(phrase(_("Someone unseen → %(target)s"), target=target), PLAYERS)
    elif seen and not target_seen:
        act.say(phrase(_("%(who)s attacks blindly: %(how)s"), who=attacker, how=how), PLAYERS)


def _spend_rounds(act: Act, attacker: ZoneFigure, weapon: Weapon, attack: Attack) -> None:
    if weapon.item and weapon.rounds:
        left = weapon.rounds - attack.rounds
        set_loaded(weapon.item, left, loaded(weapon.item)[1])
        text = phrase(_("Rounds left: %(left)s/%(most)s"), left=left, most=weapon.gear.capacity)
        act.say(text, attacker.character.insiders, detail=bool(left), tone="" if left else "warn")


def _take_hit(act: Act, attacker: ZoneFigure, target: ZoneFigure, hit: Hit) -> None:
    victim, wound = target.character, hit.wound
    if dice := act.dice.faces(Why.HITS):
        act.say(listed([Why.HITS, wound.hits], ": "), victim.witnesses, dice=dice)
    act.say(wound_in_words(wound), victim.witnesses, dice=act.dice.faces(Why.LOCATION, Why.SEVERITY))
    act.say(damage_formula(wound), victim.witnesses)
    weapon_known_to = attacker.character.insiders & victim.witnesses
    act.say(listed([Why.DAMAGE, working(hit.weapon_damage)], ": "), weapon_known_to, detail=True)
    if hit.protection.parts:
        act.say(listed([hit.against, working(hit.protection)], ": "), victim.insiders, detail=True)
    harm.take_wound(act, target, wound, by=attacker)
    if hit.endurance:
        tell_check(act, victim, Why.BLEEDING_CHECK, hit.endurance)
    if hit.bleeding:
        harm.start_bleeding(act, target, hit.bleeding)


@action("zone.attack", amendable=True)
def attack(act: Act, *, character_id: str, weapon_key: str, target_id: str, options: dict[str, Any]) -> None:
    attacker = zone_to_change(act, character_id)
    target, weapon = target_of(act, attacker, target_id), weapon_of(attacker, weapon_key)
    planned = plan(attacker, weapon, options)
    _announce(act, attacker, target, planned)
    take_action(act, attacker)
    if not weapon.in_hand:
        act.object(phrase(_("%(what)s is not in hand."), what=weapon.gear.name))
    if weapon.rounds == 0:
        act.object(phrase(_("%(what)s is empty. Reload first."), what=weapon.gear.name))
    if target.character.is_dead:
        act.object(phrase(_("%(who)s is dead."), who=target), "target")

    outcome = attacks.resolve(planned, target.body, act.dice)
    verdict = _("hit") if outcome.hit else _("miss")

    tell_check(act, attacker.character, Why.ACCURACY, outcome.check, verdict, target.character.witnesses)
    if outcome.hit:
        _take_hit(act, attacker, target, outcome.hit)
    _spend_rounds(act, attacker, weapon, planned)
    tally.count_attack(act, attacker, outcome.check, planned.rounds if weapon.rounds else 0)
    xp.reward_check(act, attacker, outcome.check)
