"""The money on a character's sheet."""

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters.figure import Figure
from characters.game import game_of


def money_of(viewer: Viewer, figure: Figure) -> int:
    return int(game_of(viewer).sheet_fields(viewer, figure)[figure.money_field].read(figure) or 0)


def sum_of(amount: int) -> Text:
    return phrase(_("money (%(amount)s)"), amount=amount)
