"""The working behind each derived number of a Zone sheet."""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import phrase, word
from characters.workings import Working
from characters.zone.figure import ZoneFigure
from characters.zone.hazard_workings import health_working, radiation_working
from rules.explain import Explained, Part
from rules.zone import levels
from rules.zone.body import RESISTANCE_PERCENT
from rules.zone.terms import Bonus, Protection, Stat


def _single(label: Bonus, number: Callable[[], Explained]) -> Working:
    return Working(word(label), [("", number())])


def _load(figure: ZoneFigure) -> Working:
    carried = Explained(tuple(Part(item.name, 1) for item in figure.items if not item.natural))
    carried = carried.plus(*(Part(accessory, 1) for accessory in figure.underbarrels()))
    return Working(
        _("Load"),
        [(word(Bonus.LOAD_LIMIT), figure.body.load_limit()), (_("Carried"), carried)],
        _("Load counts items, not kilograms. A stack is one item."),
    )


def _protection(viewer: Viewer, figure: ZoneFigure, kind: Protection) -> Working:
    working = Working(word(kind), [("", figure.body.protection(kind))])
    if kind is not Protection.RADIATION:
        return working
    if Stat.RESISTANCE not in figure.stats_known_to(viewer):
        return Working(
            working.title, working.tables, _("Your own resistance adds to this, once it is known.")
        )
    value = figure.body.stat(Stat.RESISTANCE).total
    natural = Explained(
        (Part(Stat.RESISTANCE, value * RESISTANCE_PERCENT, f"{value} × {RESISTANCE_PERCENT}"),)
    )
    return Working(working.title, [*working.tables, (_("Natural protection, added to it"), natural)])


def _level(figure: ZoneFigure) -> Working:
    level = levels.level_for_xp(figure.sheet.xp)
    note = phrase(
        _("Level %(level)s: from %(now)s XP. Next: %(next)s. Level L needs 500 × L × (L + 1) − 1000."),
        level=level,
        now=levels.xp_for_level(level),
        next=levels.xp_for_level(level + 1),
    )
    return Working(_("Level"), [], note)


def workings_for(viewer: Viewer, figure: ZoneFigure) -> dict[str, Callable[[], Working]]:
    body = figure.body
    return {
        "health": partial(health_working, figure),
        "radiation": partial(radiation_working, viewer, figure),
        "mental": partial(_single, Bonus.MENTAL_ENERGY, body.mental_energy),
        "reaction": partial(_single, Bonus.REACTION, body.reaction),
        "speed": partial(_single, Bonus.SPEED, body.speed),
        "load": partial(_load, figure),
        "level": partial(_level, figure),
        **{f"protection-{kind}": partial(_protection, viewer, figure, kind) for kind in Protection},
    }
