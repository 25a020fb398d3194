"""Standings, as far as a viewer knows both the character's sheet and the other party."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.selectors import kept_by
from world.models import Faction, Standing, Trader
from world.selectors.places import known_factions
from world.selectors.traders import known_traders

Party = Faction | Trader
_BANDS = ((60, _("trust")), (20, _("goodwill")), (-19, _("indifference")), (-59, _("dislike")))


def band(value: int) -> Text:
    return next((name for least, name in _BANDS if value >= least), _("enmity"))


@dataclass(frozen=True)
class StandingView:
    character: str
    party: str
    party_id: str
    value: int
    hidden: bool  # the players do not know of the party

    @property
    def band(self) -> Text:
        return band(self.value)


def parties(viewer: Viewer) -> dict[str, Party]:
    return {party.pk: party for rows in (known_factions(viewer), known_traders(viewer)) for party in rows}


def _is_hidden(party: Party) -> bool:
    place = getattr(party, "place", None)
    return party.hidden or bool(place and place.hidden)


@remembered
def standings(viewer: Viewer, **where: str) -> list[StandingView]:
    known = parties(viewer)
    rows = Standing.objects.filter(character__in=kept_by(viewer), **where).select_related("character")
    found = [
        StandingView(
            str(row.character),
            str(known[row.party_id]),
            row.party_id,
            row.value,
            _is_hidden(known[row.party_id]),
        )
        for row in rows
        if row.party_id in known
    ]
    return sorted(found, key=lambda view: (view.party, view.character))
