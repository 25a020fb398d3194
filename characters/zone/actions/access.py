"""Loading a Zone character inside an action."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from characters.actions.access import to_change
from characters.models import Status
from characters.selectors import figures, known_to, of_game
from characters.zone.figure import ZoneFigure


def zone_to_change(act: Act, character_id: str) -> ZoneFigure:
    return of_game(to_change(act, character_id), ZoneFigure)


def victims(act: Act, character_ids: list[str]) -> list[ZoneFigure]:
    """The living characters whom the GM has chosen, by name."""
    chosen = known_to(act.viewer).filter(pk__in=character_ids, status=Status.ACTIVE)
    found = [figure for figure in figures(act.viewer, chosen) if isinstance(figure, ZoneFigure)]
    if not found or len(found) != len(set(character_ids)):
        raise Refusal(_("Choose among the living characters of this campaign."), "character_ids")
    return found
