"""How a Horror character's numbers would differ with other gear."""

from collections.abc import Callable, Iterator

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import signed, with_dice
from characters.horror.figure import HorrorFigure
from characters.horror.selectors import load_of
from characters.trying import Shift, touched
from inventory.horror.modifiers import modifier_choices, unit_of
from inventory.models import Carrying, Item
from rules.explain import Explained, contributions
from rules.expressions import parse
from rules.horror.body import Body
from rules.horror.checks import chance_of, odds_of
from rules.horror.terms import RATINGS, Bonus, target

_RATED = {target(what): what for what in RATINGS.values()}
_DERIVED: dict[str, Callable[[Body], Explained]] = {
    target(Bonus.MAX_HEALTH): Body.max_health,
    target(Bonus.CARRY): Body.carry_limit,
    target(Bonus.SPEED): Body.speed,
    target(Bonus.INITIATIVE): Body.initiative,
}


def _value(body: Body, key: str) -> int:
    if key in _RATED:
        return odds_of(chance_of(body, _RATED[key])).total
    if key in _DERIVED:
        return _DERIVED[key](body).total
    return sum(part.value for part in contributions(body.sources, key))


def _numbers(now: Body, then: Body) -> Iterator[Shift]:
    keys = touched(now.sources, then.sources)
    for key, label in modifier_choices() if keys else ():
        if key in keys and (before := _value(now, key)) != (after := _value(then, key)):
            is_whole = key in _RATED or key in _DERIVED or key == target(Bonus.ARMOUR)
            written = str if is_whole else signed
            told = written(before), f"{written(after)}{unit_of(key)}"
            yield Shift(label, *told, after - before, is_modified=True)


def _mean(damage: str) -> int:
    return parse(damage).twice_mean


def _weapon(now: HorrorFigure, then: HorrorFigure, item: Item) -> Iterator[Shift]:
    """Beside the best of its sort in hand."""
    gear = then.gear.get(item.pk)
    if gear is None or not gear.damage:
        return
    held = (now.gear[i.pk] for i in now.items_in_use if i.place == Carrying.WIELDED and not i.unidentified)
    rivals = [g.damage for g in held if g.damage and (g.kind, g.is_melee) == (gear.kind, gear.is_melee)]
    if rivals and (best := max(rivals, key=_mean)) != gear.damage:
        yield Shift(_("Damage"), with_dice(best), with_dice(gear.damage), _mean(gear.damage) - _mean(best))


def shifts(viewer: Viewer, now: HorrorFigure, then: HorrorFigure, item: Item) -> list[Shift]:
    before, after = now.body_for(gm=viewer.is_gm), then.body_for(gm=viewer.is_gm)
    found = [*_weapon(now, then, item), *_numbers(before, after)]
    was, penalty = before.overload_penalty(), after.overload_penalty()
    if after.carried != before.carried and (found or penalty > was):
        found.append(Shift(_("Load"), number_format(before.carried.normalize()), load_of(after), 0))
    if penalty != was:
        found.append(Shift(_("Overweight"), signed(-was), f"{signed(-penalty)}%", was - penalty))
    return found
