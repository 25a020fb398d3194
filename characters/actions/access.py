"""Loading the character that an action is about to change."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.words import phrase
from characters import turns, veterans
from characters.figure import Figure
from characters.selectors import GameFigure, figures_among, kept_figure, of_game
from inventory.models import Item
from rules.protocol import Effort


def to_change(act: Act, character_id: str) -> Figure:
    figure = kept_figure(act.viewer, character_id)
    if figure.character.is_dead:
        act.object(phrase(_("%(who)s is dead, and the sheet is closed."), who=figure))
    elif not figure.character.in_play and not act.viewer.is_gm:
        raise Refusal(_("The GM has not approved this character yet."))
    return figure


def to_correct(act: Act, character_id: str) -> Figure:
    """For changes that touch nobody else, which a veteran's draft takes too."""
    figure = kept_figure(act.viewer, character_id)
    return figure if veterans.is_being_corrected(figure) else to_change(act, character_id)


def require_able(act: Act, figure: Figure) -> None:
    if figure.is_down:
        act.object(phrase(_("%(who)s is down and cannot act."), who=figure))
    elif held := next((c for c in figure.conditions if c.spec.get("incapacitates")), None):
        act.object(phrase(_("%(who)s cannot act: %(why)s."), who=figure, why=held.name))


def take_action(act: Act, figure: Figure, effort: Effort = Effort.MAJOR, deed: str = "") -> int:
    """For deeds that need a character on their feet, and that cost part of a turn in a fight."""
    require_able(act, figure)
    return turns.current().charge(act, figure.character, effort, deed)


def item_of(figure: Figure, item_id: str) -> Item:
    for item in figure.items_among([item_id]):
        return item
    raise Http404


def target_of(act: Act, actor: GameFigure, target_id: str) -> GameFigure:
    if target_id == actor.pk:
        return actor
    now = turns.current()
    for figure in figures_among(act.viewer, [target_id]):
        if now.is_fighting(figure.character) or target_id in now.ids_at_hand(act.viewer):
            return of_game(figure, type(actor))
    raise Refusal(_("That target is no longer here."), "target")
