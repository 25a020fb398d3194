"""The derived numbers of a Horror sheet, each with its working."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import listed, phrase, signed, word
from characters.horror.figure import HorrorFigure
from characters.workings import Working
from inventory.horror.items import kilograms
from rules.explain import explained
from rules.horror.body import Body, Stance
from rules.horror.mind import STAGES, stage_of
from rules.horror.terms import Bonus, Stat, Why


def _health(body: Body) -> Working:
    note = _("Hits wound from %(wounded)s down. Unconscious at 0, dead at %(dead)s.")
    values = {"wounded": body.stats[Stat.STRENGTH], "dead": signed(body.death_at())}
    return Working(word(Bonus.MAX_HEALTH), [("", body.max_health())], phrase(note, **values))


def _madness(body: Body) -> Working:
    most = body.max_madness()
    points = range(most.total + 1)
    starts = [next(p for p in points if stage_of(p, most.total) > stage) for stage in range(STAGES)]
    note = _("The stages begin at %(starts)s. Each takes %(penalty)s from Intellect and Charisma skills.")
    return Working(
        _("Scale of madness"),
        [("", most)],
        phrase(note, starts=listed(starts), penalty=body.settings.madness_penalty),
    )


def _load(figure: HorrorFigure) -> Working:
    body = figure.body
    weights = [
        listed([item.name, kilograms(weight)], " ")
        for item in figure.items
        if (weight := figure.gear[item.pk].weight * item.quantity)
    ]
    note = phrase(
        _("Carried: %(total)s (%(items)s). Penalty to Strength, Agility and their skills: %(penalty)s."),
        total=kilograms(body.carried),
        items=listed(weights or ["—"], "; "),
        penalty=body.overload_penalty(),
    )
    return Working(word(Bonus.CARRY), [("", body.carry_limit())], note)


def _speed(body: Body) -> Working:
    tables = [(word(stance), body.speed(stance)) for stance in Stance]
    return Working(_("Cells a turn"), [*tables, (word(Why.RUNNING), body.run_speed())])


def workings_for(viewer: Viewer, figure: HorrorFigure) -> dict[str, Callable[[], Working]]:
    body = figure.body_for(gm=viewer.is_gm)
    return {
        "health": lambda: _health(body),
        "madness": lambda: _madness(body),
        "load": lambda: _load(figure),
        "speed": lambda: _speed(body),
        "initiative": lambda: Working(word(Bonus.INITIATIVE), [("", body.initiative())]),
        "armour": lambda: Working(word(Bonus.ARMOUR), [("", explained(*body.bonuses(Bonus.ARMOUR)))]),
    }
