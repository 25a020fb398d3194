"""Writing a Zone character's health and mental energy."""

from campaigns.memory import rows_of
from characters.actions.vitals import refresh
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneWound


def set_health(figure: ZoneFigure, value: int) -> None:
    figure.vitals.health = value
    figure.vitals.save()
    if value >= figure.max_health:
        forget_wounds(figure)


def forget_wounds(figure: ZoneFigure) -> None:
    for wound in rows_of(ZoneWound, character_id=figure.pk).all():
        wound.delete()


def hold_mind(figure: ZoneFigure) -> None:
    if figure.vitals.mental > (most := figure.body.mental_energy().total):
        figure.vitals.mental = most
        figure.vitals.save()


def restore_fully(figure: ZoneFigure) -> None:
    refresh(figure)
    figure.vitals.mental = figure.body.mental_energy().total
    set_health(figure, figure.max_health)
