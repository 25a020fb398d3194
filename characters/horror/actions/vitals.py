"""Writing a Horror character's health, and holding its madness to the maximum."""

from dataclasses import replace

from characters.actions.vitals import refresh
from characters.horror.figure import HorrorFigure


def set_health(figure: HorrorFigure, value: int) -> None:
    vitals = figure.vitals
    vitals.aid_due = value < figure.max_health and (vitals.aid_due or value < figure.health)
    vitals.health = value
    vitals.save()


def hold_mind(figure: HorrorFigure) -> None:
    minds = (figure.mind.seen(by_gm=by_gm) for by_gm in (True, False))
    figure.mind.keep(*(replace(mind, madness=min(mind.madness, figure.max_madness)) for mind in minds))


def restore_fully(figure: HorrorFigure) -> None:
    refresh(figure)
    set_health(figure, figure.max_health)
