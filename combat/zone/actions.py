"""An attack, whole: accuracy, wound, ammunition, bleeding and experience."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import listed, phrase, working
from characters.actions.access import take_action, target_of
from characters.actions.vitals import refresh
from characters.zone.actions import tally, xp
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.upkeep import change_resource, object_if_spent
from characters.zone.figure import ZoneFigure
from characters.zone.narration import tell_check
from combat.actions.line_up import come_into_view
from combat.targets import announce_attack, is_unseen, require_reach
from combat.telling import around
from combat.throwing.flight import Flight
from combat.zone import throws
from combat.zone.arms import Weapon, weapon_of
from combat.zone.impact import strike_all
from combat.zone.ranges import measured_plan, reach_of
from inventory.actions import spend
from inventory.zone.mechanisms import Mechanism
from rules.zone import aiming
from rules.zone.attacks import Attack, Mode
from rules.zone.checks import Check
from rules.zone.gear import CreatureKind
from rules.zone.terms import Why
from rules.zone.upkeep import can_be_repaired
from scenes.selectors import view_round
from scenes.sight.stage import Stage


def _announce(act: Act, attacker: ZoneFigure, target: ZoneFigure, attack: Attack) -> None:
    how = listed(
        [attack.weapon.name, attack.mode]
        if attack.rounds > 1 or attack.mode is Mode.CLUB
        else [attack.weapon.name]
    )
    announce_attack(act, attacker, target, how)


def _object_if_unfit(act: Act, weapon: Weapon, attack: Attack, target: ZoneFigure) -> None:
    source, name = weapon.mechanism(attack.mode), attack.weapon.name
    if not weapon.in_hand and attack.mode is not Mode.THROW:
        act.object(phrase(_("%(what)s is not in hand."), what=weapon.gear.name))
    if source and attack.weapon.has_magazine and not source.rounds:
        act.object(phrase(_("%(what)s is empty. Reload first."), what=name))
    if source and attack.mode is not Mode.CLUB:
        object_if_spent(act, source)
    if attack.drowned:
        act.object(phrase(_("%(what)s does not fire under water."), what=name))
    if not attack.locks_on(CreatureKind(target.sheet.kind)):
        kinds = listed(sorted(attack.weapon.guided_at))
        act.object(phrase(_("%(what)s locks on only to: %(kinds)s."), what=name, kinds=kinds), "target")
    if target.character.is_dead:
        act.object(phrase(_("%(who)s is dead."), who=target), "target")


def _pay(act: Act, attacker: ZoneFigure, source: Mechanism, attack: Attack) -> None:
    """What an attack costs, hit or miss: the grenade itself, or rounds and resource."""
    if attack.mode is Mode.THROW:
        spend(source.item)
        refresh(attacker)
        return
    if loaded := attack.weapon.has_magazine and source.rounds:
        left = loaded - attack.rounds
        source.note(rounds=left)
        text = phrase(_("Rounds left: %(left)s/%(most)s"), left=left, most=source.gear.capacity)
        act.say(text, attacker.character.insiders, detail=bool(left), tone="" if left else "warn")
    if source.left and (attack.mode is not Mode.CLUB or can_be_repaired(source.gear)):
        change_resource(act, attacker, source, -1, quietly=True)
    elif loaded:
        source.item.save()


def _risk_exposure(act: Act, shooter: ZoneFigure, attack: Attack) -> None:
    exposure = aiming.roll_exposure(attack, act.dice)
    text = phrase(
        "%(label)s: %(total)s %(sign)s %(needed)s — %(verdict)s",
        label=Why.REVEAL,
        total=exposure.total.total,
        sign="≥" if exposure.total.total >= act.settings.reveal_at else "<",
        needed=act.settings.reveal_at,
        verdict=_("the shooter is spotted") if exposure.revealed else _("the shooter stays hidden"),
    )
    act.say(text, around(act, shooter) if exposure.revealed else GM, dice=act.dice.faces(Why.REVEAL))
    act.say(working(exposure.total), GM, detail=True)
    if exposure.revealed:
        come_into_view(act, shooter.character)


def _caught(act: Act, attacker: ZoneFigure, target: ZoneFigure, ids: list[str]) -> list[ZoneFigure]:
    """The target, then the others in the blast, each once."""
    try:
        others = [target_of(act, attacker, pk) for pk in dict.fromkeys(ids) if pk != target.pk]
    except Refusal as gone:
        raise Refusal(gone.message, "also") from None
    return [target, *(other for other in others if not other.character.is_dead)]


def _victims(
    act: Act, attacker: ZoneFigure, target: ZoneFigure, stage: Stage, attack: Attack, check: Check
) -> list[ZoneFigure]:
    """Of a blast on a scene. A grenade that misses bursts elsewhere."""
    centre = stage.pieces[target.pk].cell
    if check.success:
        others = throws.caught_at(act, attacker, stage, centre, attack.blast_radius)
        return [target, *(other for other in others if other.pk != target.pk)]
    if attack.mode is not Mode.THROW:
        return []
    centre = throws.comes_down(act, attacker, Flight(stage, stage.pieces[attacker.pk].cell, centre), check)
    throws.tell_burst(act, attacker)
    return throws.caught_at(act, attacker, stage, centre, attack.blast_radius)


@action("zone.attack", amendable=True)
def attack(act: Act, *, character_id: str, weapon_key: str, target_id: str, options: dict[str, Any]) -> None:
    """`options` are those of `plan`, and without a grid `also`: the ids of the others in a blast."""
    attacker = zone_to_change(act, character_id)
    target, weapon = target_of(act, attacker, target_id), weapon_of(attacker, weapon_key)
    view = view_round(act.viewer, attacker.pk)
    planned, unseen = measured_plan(view, attacker, weapon, target_id, options), is_unseen(attacker, target)
    source = weapon.mechanism(planned.mode)
    caught = _caught(act, attacker, target, options.get("also", []) if planned.is_blast and not view else [])
    _announce(act, attacker, target, planned)
    take_action(act, attacker)
    _object_if_unfit(act, weapon, planned, target)
    require_reach(act, attacker, target, reach_of(planned.mode))

    check = aiming.roll_accuracy(planned, target.body, act.dice)
    verdict = _("hit") if check.success else _("miss")
    tell_check(act, attacker.character, Why.ACCURACY, check, verdict, target.character.witnesses)
    if view and planned.is_blast and target.pk in view.stage.pieces:
        strike_all(
            act, attacker, _victims(act, attacker, target, view.stage, planned, check), planned, source
        )
    elif check.success:
        strike_all(act, attacker, caught, planned, source)
    fired = planned.weapon.has_magazine and source and source.rounds
    tally.count_attack(act, attacker, check, planned.rounds if fired else 0)
    if source:
        _pay(act, attacker, source, planned)
    xp.reward_check(act, attacker, check)
    if unseen and not planned.mode.is_melee:
        _risk_exposure(act, attacker, planned)
