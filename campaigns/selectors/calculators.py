"""Calculators and their answers in words."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from campaigns import game
from campaigns.game import Title
from campaigns.pages.odds import percent
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, register, word, working
from rules.calculators import Asked, Figure, free_roll
from rules.games import GAMES

register({Asked.EXPRESSION: _("Dice to roll")})


@dataclass(frozen=True)
class FigureView:
    label: Text
    value: object
    working: Text
    inner: list["FigureView"]


def titles(viewer: Viewer) -> dict[str, Title]:
    system = viewer.campaign.system
    named = {
        free_roll.name: Title(_("Any dice"), _("An expression such as 2d6+3, kept out of the journal.")),
        **game.GAMES[system].calculators,
    }
    return {calculator.name: named[calculator.name] for calculator in GAMES[system].calculators}


def _value(value: object) -> object:
    match value:
        case None:
            return "—"
        case bool():
            return _("Yes") if value else _("No")
        case Fraction():
            return percent(value)
        case Enum():
            return word(value)
        case list():
            return listed(value) if value else "—"
    return str(value).replace("-", "−")


def present(figures: list[Figure] | tuple[Figure, ...]) -> list[FigureView]:
    return [
        FigureView(word(figure.label), "", "", present(figure.value))
        if isinstance(figure.value, tuple)
        else FigureView(
            word(figure.label),
            _value(figure.value),
            working(figure.working) if figure.working else figure.formula,
            [],
        )
        for figure in figures
        if figure.label
    ]
