"""How a Zone character's numbers would differ with other gear."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import signed
from characters.trying import Shift, touched
from characters.zone.figure import ZoneFigure
from inventory.models import Carrying, Item
from inventory.zone.items import gear_of
from inventory.zone.modifiers import modifier_choices
from rules.explain import Explained, contributions
from rules.zone.attacks import Attack, Mode, as_used
from rules.zone.body import Body
from rules.zone.gear import Feature
from rules.zone.hits import weapon_damage
from rules.zone.terms import Bonus, Protection, Skill, Stat, target

_RATED = {target(what): what for kind in (Stat, Skill, Protection) for what in kind}
# These follow from the stats too.
_DERIVED: dict[str, Callable[[Body], Explained]] = {
    target(Bonus.MAX_HEALTH): Body.max_health,
    target(Bonus.MENTAL_ENERGY): Body.mental_energy,
    target(Bonus.LOAD_LIMIT): Body.load_limit,
    target(Bonus.REACTION): Body.reaction,
    target(Bonus.SPEED): Body.speed,
}


def _value(body: Body, key: str) -> int:
    match _RATED.get(key):
        case Stat() as stat:
            return body.stat(stat).total
        case Skill() as skill:
            return body.skill(skill).total
        case Protection() as kind:
            return body.protection(kind).total
    if key in _DERIVED:
        return _DERIVED[key](body).total
    return sum(part.value for part in contributions(body.sources, key))


def _numbers(viewer: Viewer, now: ZoneFigure, then: ZoneFigure) -> Iterator[Shift]:
    keys = touched(now.body.sources, then.body.sources)
    if any(isinstance(_RATED.get(key), Stat) for key in keys):
        keys |= _DERIVED.keys()
    if Stat.RESISTANCE not in now.stats_known_to(viewer):
        keys.discard(target(Stat.RESISTANCE))
    for key, label in modifier_choices() if keys else ():
        if key in keys and (before := _value(now.body, key)) != (after := _value(then.body, key)):
            gain = before - after if key == target(Bonus.RADIATION_PER_HOUR) else after - before
            if isinstance(_RATED.get(key), Protection):
                yield Shift(label, before, f"{after}%", gain, is_modified=True)
            elif key in _RATED or (key in _DERIVED and key != target(Bonus.REACTION)):
                yield Shift(label, before, after, gain, is_modified=True)
            else:
                yield Shift(label, signed(before), signed(after), gain, is_modified=True)


def _damage(figure: ZoneFigure, weapon: Item) -> int:
    """Of one blow or shot, with the rounds that it holds or else the first in the pack."""
    gear = figure.gear[weapon.pk]
    mode, rounds = Mode.MELEE if gear.is_melee else Mode.SINGLE, figure.mechanisms(weapon)[0].ammunition
    if gear.has_magazine and not rounds:
        rounds = next((stack.spec for stack in figure.ammunition_for(weapon) if not stack.unidentified), None)
    loaded = gear_of(rounds) if rounds and not gear_of(rounds).name.secret else None
    attack = Attack(figure.body, as_used(gear, mode, figure.settings), mode, loaded)
    return 0 if attack.has(Feature.NON_LETHAL) else weapon_damage(attack).total


def _weapon(now: ZoneFigure, then: ZoneFigure, item: Item) -> Iterator[Shift]:
    """Beside the best of its sort in hand."""
    gear = then.gear.get(item.pk)
    if gear is None or not gear.is_weapon or gear.is_thrown:
        return
    rivals = [
        _damage(now, held)
        for held in now.items_in_use
        if held.place == Carrying.WIELDED and not held.unidentified
        if now.gear[held.pk].is_weapon and now.gear[held.pk].is_melee == gear.is_melee
    ]
    if rivals and (after := _damage(then, item)) != max(rivals):
        yield Shift(_("Damage"), max(rivals), after, after - max(rivals))


def shifts(viewer: Viewer, now: ZoneFigure, then: ZoneFigure, item: Item) -> list[Shift]:
    found = [*_weapon(now, then, item), *_numbers(viewer, now, then)]
    before, after = now.body, then.body
    if after.carried != before.carried and (found or after.overloaded):
        label = _("Overloaded") if after.overloaded else _("Load")
        load = f"{after.carried}/{after.load_limit().total}"
        found.append(Shift(label, before.carried, load, -after.overloaded))
    return found
