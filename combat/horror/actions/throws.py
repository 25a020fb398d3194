"""Throwing a grenade, throwing it back, and the blast."""

from typing import NotRequired, TypedDict

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Act, Refusal, action
from campaigns.words import listed, phrase, working
from campaigns.words.amounts import in_cells
from characters import turns
from characters.actions.access import take_action
from characters.actions.vitals import refresh
from characters.horror.actions import harm
from characters.horror.actions.access import horror_to_change
from characters.horror.actions.checks import tally
from characters.horror.figure import HorrorFigure
from characters.horror.narration import tell_check
from characters.models import Character
from characters.selectors import of_game
from combat.actions.turns import kept_seat, present_order
from combat.horror.actions.weapons import bring_to_bear
from combat.horror.arms import weapon_of
from combat.horror.grenades import catchers, caught_by, may_set_off
from combat.horror.models import HorrorGrenade
from combat.order import Order
from combat.targets import ARMS_LENGTH
from combat.telling import announce_throw, tell_of
from combat.throwing.flight import flight_to
from inventory.actions import spend
from inventory.horror.items import gear_of
from inventory.models import Carrying
from inventory.models.catalogue import Spec, name_of
from rules.explain import Common, Explained, Part
from rules.horror import throws
from rules.horror.terms import Skill, Why
from rules.protocol import Effort

GONE = _("It is no longer lying there.")


class Aim(TypedDict):
    """A cell of the grid; or, without one, how far to throw and how far from that spot each character is."""

    cell: NotRequired[list[int]]
    distance: NotRequired[int]
    near: NotRequired[dict[str, int]]
    situation: NotRequired[int]


def roll(act: Act, thrower: HorrorFigure, chance: Explained) -> throws.Throw:
    throw = throws.roll_throw(chance, act.settings, act.dice)
    tell_check(act, thrower, Why.THROW, throw.check)
    tally(act, thrower, Skill.THROWING, throw.check)
    if throw.direction:
        text = phrase(
            _("It lands off the mark: %(way)s, %(cells)s"), way=throw.direction, cells=in_cells(throw.scatter)
        )
        act.say(text, thrower.character.witnesses, dice=act.dice.faces(Why.DIRECTION))
    return throw


def _throw(act: Act, thrower: HorrorFigure, spec: Spec, aim: Aim, earlier: int, *, back: bool) -> None:
    flight = flight_to(act, thrower, aim.get("cell"))
    distance = flight.cells if flight else aim["distance"]
    chance = throws.throw_chance(thrower.body, distance, thrown_back=back, extra_actions=earlier)
    throw = roll(act, thrower, chance.plus(Part(Common.SITUATION, aim.get("situation", 0))))
    grenade = HorrorGrenade(thrower=thrower.pk, spec=spec)
    if flight:
        grenade.scene = flight.stage.scene.id
        grenade.aim, grenade.landing = list(flight.aim), list(flight.landing(throw.landing))
    else:
        known = set(turns.current().at_hand(act.viewer).values_list("pk", flat=True))
        near = {pk: cells for pk, cells in aim.get("near", {}).items() if pk in known}
        grenade.distances = {
            pk: cells + throw.scatter for pk, cells in {**near, thrower.pk: distance}.items()
        }
    _come_down(act, grenade)


def _come_down(act: Act, grenade: HorrorGrenade) -> None:
    order = Order.whole(act.campaign)  # afresh: the throw has changed the thrower
    if order is None:
        _blast(act, grenade, [])
        return
    grenade.fight, grenade.round = order.fight, order.fight.round
    grenade.save()
    if able := catchers(order, grenade):
        text = _("It can be thrown back: %(who)s")
        tell_of(act, able, lambda seen: phrase(text, who=listed([seat.figure for seat in seen])), "warn")
    else:
        go_off(act, order, grenade)


def _blast(act: Act, grenade: HorrorGrenade, seated: list[HorrorFigure]) -> None:
    """It spares nobody for being out of the fight."""
    gear, distances = gear_of(grenade.spec), caught_by(act.campaign.pk, grenade)
    others = Character.objects.filter(campaign=act.campaign, pk__in=distances.keys() - {f.pk for f in seated})
    before = len(act.dice.faces(Why.DAMAGE))
    damage = throws.roll_blast(gear, act.dice)
    text = phrase(_("A blast: %(what)s, damage %(damage)s"), what=gear.name, damage=damage)
    act.say(text, EVERYONE, dice=act.dice.faces(Why.DAMAGE)[before:], tone="bad")
    victims = [f for f in (*seated, *HorrorFigure.load(others, act.settings)) if f.pk in distances]
    for victim in sorted(victims, key=lambda figure: (distances[figure.pk], str(figure))):
        if not victim.character.is_dead:
            share = throws.blast_damage(damage, gear.blast_radius, distances[victim.pk])
            act.say(listed([victim, working(share)], ": "), victim.character.witnesses, detail=True)
            with act.dice.about(victim.pk, victim):
                harm.take_hit(act, victim, share.total, sharp=gear.sharp)


def go_off(act: Act, order: Order, grenade: HorrorGrenade) -> None:
    grenade.live = False
    grenade.save()
    _blast(act, grenade, [of_game(seat.figure, HorrorFigure) for seat in order.seats])


@action("horror.throw", amendable=True)
def throw(act: Act, *, character_id: str, weapon_key: str, aim: Aim) -> None:
    thrower = horror_to_change(act, character_id)
    earlier = bring_to_bear(act, thrower, weapon_of(thrower, weapon_key, thrown=True))
    item = weapon_of(thrower, weapon_key, thrown=True).item  # a draw reloads the items
    if earlier is None or item is None:
        return
    announce_throw(act, thrower, _("%(who)s throws: %(what)s"), item.name)
    item.place = Carrying.CARRIED  # the next one has to be drawn
    spend(item)
    refresh(thrower)
    _throw(act, thrower, item.spec, aim, earlier, back=False)


def _live(order: Order, grenade_id: str) -> HorrorGrenade:
    grenade = HorrorGrenade.objects.filter(fight=order.fight, pk=grenade_id, live=True).first()
    if grenade is None:
        raise Refusal(GONE)
    return grenade


@action("horror.throw_back", amendable=True, free=True)
def throw_back(act: Act, *, character_id: str, grenade_id: str, aim: Aim) -> None:
    thrower, order = horror_to_change(act, character_id), present_order(act)
    grenade = _live(order, grenade_id)
    take_action(act, thrower, Effort.REACTION)
    if caught_by(act.campaign.pk, grenade, ARMS_LENGTH).get(thrower.pk) is None:
        act.object(_("It lies out of reach."))
    announce_throw(act, thrower, _("%(who)s throws back: %(what)s"), name_of(grenade.spec))
    grenade.delete()
    _throw(act, thrower, grenade.spec, aim, 0, back=True)


@action("horror.set_off", amendable=True, free=True)
def set_off(act: Act, *, character_id: str, grenade_id: str) -> None:
    """Nobody throws it back."""
    order, _seat = kept_seat(act, character_id)
    grenade = _live(order, grenade_id)
    if not may_set_off(act.viewer, catchers(order, grenade)):
        raise Refusal(_("Somebody else may still throw it back."))
    go_off(act, order, grenade)
