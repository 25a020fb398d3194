"""What each section of the catalogue is called. A table names its own in `section`."""

from typing import NamedTuple

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text
from inventory.models.catalogue import CREATURES, ITEMS, CatalogueRow, sections_of


class Words(NamedTuple):
    title: Text
    new: Text


WORDS = {
    CREATURES: Words(_("Bestiary"), _("New creature")),
    ITEMS: Words(_("Items"), _("New item")),
    "anomalies": Words(_("Anomalies"), _("New anomaly")),
    "effects": Words(_("Effects"), _("New effect")),
    "perks": Words(_("Perks"), _("New perk")),
    "traits": Words(_("Traits"), _("New trait")),
    "mutations": Words(_("Mutations"), _("New mutation")),
    "abilities": Words(_("Abilities"), _("New ability")),
    "symptoms": Words(_("Symptoms"), _("New symptom")),
    "traumas": Words(_("Traumas"), _("New trauma")),
    "vehicles": Words(_("Vehicles"), _("New vehicle")),
    "encounters": Words(_("Encounters"), _("New encounter")),
}


def tables_for(viewer: Viewer) -> dict[str, type[CatalogueRow]]:
    """The sections that this viewer may open, in order."""
    tables = sections_of(viewer.campaign.system)
    ordered = (tables[section] for section in WORDS if section in tables)
    return {table.section: table for table in ordered if viewer.is_gm or table.for_players is not None}


def table_for(viewer: Viewer, section: str) -> type[CatalogueRow]:
    if table := tables_for(viewer).get(section):
        return table
    raise Http404
