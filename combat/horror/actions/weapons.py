"""Drawing, reloading, wearing out and cleaning weapons."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action, clock
from campaigns.memory import rows_of
from campaigns.words import listed, phrase
from characters import turns
from characters.actions.access import take_action
from characters.actions.items import rearrange
from characters.actions.vitals import refresh
from characters.horror.actions import gear
from characters.horror.actions.access import horror_to_change
from characters.horror.figure import HorrorFigure
from characters.horror.narration import tell_check
from combat.horror.arms import Weapon, deeds_so_far, weapon_of
from combat.horror.models import HorrorBlow
from combat.models import Fight
from combat.order import combatant_of
from inventory.models import Carrying
from rules.horror import attacks
from rules.horror.checks import Check, Outcome, roll_check
from rules.horror.gear import CLEANING_SECONDS, CLEANING_TURNS, FUMBLES_TO_BREAK
from rules.horror.terms import Why
from rules.protocol import Effort


def _note(weapon: Weapon, **counts: int) -> None:
    """Counts of 0 are dropped, so that a clean weapon is like a new one."""
    if item := weapon.item:
        item.state = {k: v for k, v in {**item.state, **counts}.items() if v or k not in counts}
        item.save()


def _quick_draw(act: Act, figure: HorrorFigure, weapon: Weapon) -> bool:
    check = roll_check(attacks.quick_draw_chance(figure.body), act.settings, act.dice, Why.QUICK_DRAW)
    tell_check(act, figure, listed([figure, Why.QUICK_DRAW]), check)
    if not check.success:
        act.say(_("Too slow: no attack comes of it"), figure.character.witnesses)
    if weapon.item and (check.success or act.settings.failed_draw_spends_action):
        take_action(act, figure, deed=weapon.key)
        rearrange(act, figure, weapon.item, Carrying.WIELDED)
    return check.success


def bring_to_bear(act: Act, figure: HorrorFigure, weapon: Weapon) -> int | None:
    """Spend the actions that using a weapon takes, with a quick draw if it is not in hand.

    Returns the major actions that came before its use in this turn, or None if the draw failed.
    """
    if not act.intent.approved:
        combatant = combatant_of(act.campaign.pk, figure.pk)
        if combatant and rows_of(HorrorBlow, defender_id=combatant.pk):
            act.object(_("Answer the blow first: parry it or take it."))
        deeds = deeds_so_far(act.campaign, figure)
        if weapon.key in deeds and weapon.deed not in deeds:
            text = _("%(what)s: drawing it took this turn. It is ready from the next.")
            act.object(phrase(text, what=weapon.gear.name))
    stowed = not weapon.in_hand
    with act.dice.about("draw", weapon.gear.name):
        if stowed and not _quick_draw(act, figure, weapon):
            return None
    return max(take_action(act, figure, deed=weapon.deed), int(stowed))  # outside a fight too


def wear(act: Act, figure: HorrorFigure, weapon: Weapon, check: Check) -> None:
    if check.outcome is not Outcome.FUMBLE or weapon.item is None or weapon.item.natural:
        return
    _note(weapon, fumbles=weapon.fumbles + 1)
    text = _("%(what)s, fumbles: %(count)s of %(most)s")
    act.say(
        phrase(text, what=weapon.gear.name, count=weapon.fumbles, most=FUMBLES_TO_BREAK),
        figure.character.insiders,
        tone="warn",
    )
    if weapon.jammed:
        act.say(phrase(_("Jammed: %(what)s"), what=weapon.gear.name), figure.character.witnesses, tone="bad")


@action("horror.reload", amendable=True)
def reload(act: Act, *, character_id: str, weapon_key: str) -> None:
    figure = horror_to_change(act, character_id)
    weapon = weapon_of(figure, weapon_key)
    if weapon.item is None or not figure.ammunition_for(weapon.item):
        raise Refusal(_("There is no ammunition for this weapon."))
    quick = attacks.reloads_quickly(figure.body) and not deeds_so_far(act.campaign, figure, Effort.MINOR)
    take_action(act, figure, Effort.MINOR if quick else Effort.MAJOR)
    if not gear.load(figure, weapon.item):
        raise Refusal(_("It is already full."))
    act.say(
        phrase(_("%(who)s reloads: %(what)s"), who=figure, what=weapon.gear.name), figure.character.witnesses
    )
    tell_rounds(act, figure, weapon)


def tell_rounds(act: Act, figure: HorrorFigure, weapon: Weapon) -> None:
    text = phrase(_("Rounds left: %(left)s/%(most)s"), left=weapon.rounds, most=weapon.gear.capacity)
    act.say(text, figure.character.insiders, detail=bool(weapon.rounds), tone="" if weapon.rounds else "warn")


@action("horror.clean", amendable=True)
def clean(act: Act, *, character_id: str, weapon_key: str) -> None:
    """Two whole turns in a fight; a quarter of an hour otherwise."""
    figure = horror_to_change(act, character_id)
    weapon, done = weapon_of(figure, weapon_key), CLEANING_TURNS
    if weapon.item is None or not (weapon.gear.is_firearm and weapon.fumbles):
        raise Refusal(_("It needs no cleaning."))
    if take_action(act, figure):
        act.object(_("Cleaning takes a whole turn."))
    take_action(act, figure, Effort.MINOR)
    if turns.current().is_fighting(figure.character):
        done = weapon.item.state.get("cleaned", 0) + 1
    if done < CLEANING_TURNS:
        _note(weapon, cleaned=done)
        text = _("%(who)s is cleaning: %(what)s. One more turn.")
    else:
        _note(weapon, cleaned=0, fumbles=0)
        text = _("%(who)s finishes cleaning: %(what)s")
    act.say(phrase(text, who=figure, what=weapon.gear.name), figure.character.witnesses)
    at_peace = not Fight.objects.filter(campaign=act.campaign, ended=False).exists()
    if at_peace and clock.step(act, CLEANING_SECONDS) < CLEANING_SECONDS:
        act.object(_("Somebody would not live through the quarter of an hour that cleaning takes."))


@action("horror.judge_break", gm_only=True)
def judge_break(act: Act, *, character_id: str, weapon_key: str, breaks: bool) -> None:
    figure = horror_to_change(act, character_id)
    weapon = weapon_of(figure, weapon_key)
    if weapon.item is None or not weapon.may_break:
        raise Refusal(_("This weapon is in no danger of breaking."))
    if breaks:
        weapon.item.delete()
        refresh(figure)
        text = phrase(_("%(who)s, a weapon breaks: %(what)s"), who=figure, what=weapon.gear.name)
        act.say(text, figure.character.witnesses, tone="bad")
    else:
        _note(weapon, fumbles=0)
        text = phrase(_("%(who)s, a weapon holds: %(what)s"), who=figure, what=weapon.gear.name)
        act.say(text, figure.character.insiders)
