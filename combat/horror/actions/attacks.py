"""Shots and blows, and parrying them."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase, signed, working
from characters.actions.access import take_action, target_of
from characters.horror.actions import harm
from characters.horror.actions.access import horror_to_change
from characters.horror.actions.checks import tally
from characters.horror.figure import HorrorFigure
from characters.horror.models import ParryOrder
from characters.horror.narration import tell_check
from characters.selectors import of_game
from combat.actions.turns import kept_seat
from combat.horror.actions.weapons import bring_to_bear, tell_rounds, wear
from combat.horror.arms import Weapon, best_parry, can_react, weapon_of
from combat.horror.models import HorrorBlow
from combat.horror.phantoms.actions import melt
from combat.order import Order
from combat.targets import Shot, announce_attack, beyond, measure, require_reach
from inventory.horror.items import gear_of, set_rounds
from rules.explain import Common, Explained, Part
from rules.horror import attacks
from rules.horror.checks import Outcome, roll_check
from rules.horror.gear import FIST
from rules.horror.terms import Why
from rules.protocol import Effort
from scenes.selectors import view_round
from scenes.sight.loading import is_phantom


def chance_to_hit(
    attacker: HorrorFigure,
    weapon: Weapon,
    target: HorrorFigure,
    earlier: int,
    situation: int,
    shot: Shot,
    *,
    known: bool = True,
) -> Explained:
    """A target whose sheet is not `known` counts as an average person in its stance."""
    body = target.body if known else attacks.average_target(attacker.settings)
    chance = attacks.attack_chance(attacker.body, weapon.gear.branch, body, target.stance, earlier)
    cover = shot.cover and not weapon.gear.is_melee
    hindrances = attacks.hindrances(attacker.settings, poor_light=shot.poor_light, cover=cover)
    return chance.plus(*hindrances, Part(Common.SITUATION, situation))


def _parry(act: Act, defender: HorrorFigure, face: int) -> bool:
    take_action(act, defender, Effort.REACTION)
    weapon, chance = best_parry(defender)
    with act.dice.about("parry", defender):
        parry = attacks.roll_parry(chance, face, act.settings, act.dice)
    tell_check(act, defender, listed([defender, Why.PARRY]), parry.check)
    if parry.parried:
        act.say(_("The blow is parried"), defender.character.witnesses, tone="good")
    elif parry.check.success:
        text = phrase(_("Not above the attacker's %(face)s: the blow lands"), face=face)
        act.say(text, defender.character.witnesses)
    tally(act, defender, weapon.gear.branch, parry.check)
    wear(act, defender, weapon, parry.check)
    return parry.parried


def land(act: Act, attacker: HorrorFigure, target: HorrorFigure, blow: HorrorBlow, *, parry: bool) -> None:
    if parry and _parry(act, target, blow.face):
        return
    gear, before = gear_of(blow.weapon) if blow.weapon else FIST, len(act.dice.faces(Why.DAMAGE))
    damage = attacks.roll_damage(attacker.body, gear, act.dice, critical=blow.critical)
    seen, dice = target.character.witnesses, act.dice.faces(Why.DAMAGE)[before:]
    act.say(
        listed([Why.DAMAGE, damage.total], ": "), seen, dice=dice, gist=signed(-damage.total), moment="hit"
    )
    act.say(listed([Why.DAMAGE, working(damage)], ": "), seen & attacker.character.insiders, detail=True)
    with act.dice.about("hit", target):
        harm.take_hit(act, target, damage.total, sharp=gear.sharp)


def _offer_parry(act: Act, attacker: HorrorFigure, target: HorrorFigure, blow: HorrorBlow) -> None:
    """Follow the target's standing order, or leave the blow hanging while the fight goes on."""
    order, wish = Order.whole(act.campaign), target.posture.parry
    own, other = (order.seat_of(figure.pk) if order else None for figure in (attacker, target))
    able = can_react(order, other) if order and other else not target.is_down
    if able and own and other and wish == ParryOrder.ASK:
        blow.attacker, blow.defender = own.combatant, other.combatant
        blow.save()
        act.say(phrase(_("%(who)s may parry"), who=target), target.character.witnesses, tone="warn")
    else:
        land(act, attacker, target, blow, parry=able and wish != ParryOrder.NEVER)


def _check_the_shot(act: Act, weapon: Weapon, target: HorrorFigure, distance: int | None) -> None:
    if weapon.jammed:
        act.object(phrase(_("%(what)s is jammed. Clean it first."), what=weapon.gear.name))
    if weapon.rounds == 0:
        act.object(phrase(_("%(what)s is empty. Reload first."), what=weapon.gear.name))
    if target.character.is_dead:
        act.object(phrase(_("%(who)s is dead."), who=target), "target")
    if reason := beyond(distance or 0, weapon.reach):
        act.object(reason, "distance")


@action("horror.attack", amendable=True)
def attack(
    act: Act,
    *,
    character_id: str,
    weapon_key: str,
    target_id: str,
    distance: int | None = None,
    situation: int = 0,
    poor_light: str = "",
    cover: str = "",
) -> None:
    """`distance` is typed, for a fight without a grid. `poor_light` and `cover` overrule the scene."""
    attacker = horror_to_change(act, character_id)
    if target_id == character_id:
        raise Refusal(_("Choose a target."), "target")
    target, weapon = target_of(act, attacker, target_id), weapon_of(attacker, weapon_key)
    if is_phantom(attacker):
        raise Refusal(_("A phantom harms nobody. Give a shock instead."))
    announce_attack(act, attacker, target, weapon.gear.name)
    _check_the_shot(act, weapon, target, distance)
    require_reach(act, attacker, target, weapon.reach)
    earlier = bring_to_bear(act, attacker, weapon)
    if earlier is None:
        return
    weapon = weapon_of(attacker, weapon_key)  # a draw reloads the items
    said = {"poor_light": poor_light, "cover": cover}
    shot = measure(view_round(act.viewer, attacker.pk), attacker.pk, target.pk, said)
    check = roll_check(
        chance_to_hit(attacker, weapon, target, earlier, situation, shot), act.settings, act.dice, Why.ATTACK
    )
    tell_check(act, attacker, Why.ATTACK, check)
    tally(act, attacker, weapon.gear.branch, check)
    if weapon.item and weapon.rounds:
        set_rounds(weapon.item, weapon.rounds - 1)
        tell_rounds(act, attacker, weapon)
    wear(act, attacker, weapon, check)
    blow = HorrorBlow(
        weapon=weapon.item.spec if weapon.item else {},
        face=check.face,
        critical=check.outcome is Outcome.CRITICAL,
    )
    if is_phantom(target):
        melt(act, target)
    elif weapon.gear.is_melee and attacks.can_be_parried(check, act.settings):
        _offer_parry(act, attacker, target, blow)
    elif check.success:
        land(act, attacker, target, blow, parry=False)


def resolve_blow(act: Act, order: Order, blow: HorrorBlow, *, parry: bool) -> None:
    figures = {seat.combatant.pk: of_game(seat.figure, HorrorFigure) for seat in order.seats}
    attacker, defender = figures[blow.attacker_id], figures[blow.defender_id]
    announce_attack(act, attacker, defender, (gear_of(blow.weapon) if blow.weapon else FIST).name)
    blow.delete()
    land(act, attacker, defender, blow, parry=parry)


@action("horror.answer_blow", amendable=True, free=True)
def answer_blow(act: Act, *, character_id: str, blow_id: str, parry: bool) -> None:
    order, seat = kept_seat(act, character_id)
    blow = HorrorBlow.objects.filter(pk=blow_id, defender=seat.combatant).first()
    if blow is None:
        raise Refusal(_("That blow has already been answered."))
    resolve_blow(act, order, blow, parry=parry)


@action("horror.order_parry")
def order_parry(act: Act, *, character_id: str, wish: str) -> None:
    figure = horror_to_change(act, character_id)
    if wish not in ParryOrder.values:
        raise Refusal(_("There is no such standing order."))
    figure.posture.parry = wish
    figure.posture.save()
    act.say(listed([figure, ParryOrder(wish).label], ": "), figure.character.keepers)
