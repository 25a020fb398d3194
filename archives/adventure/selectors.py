"""What of an adventure a campaign already has."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from archives.adventure.contents import Adventure, Thing
from archives.adventure.gathering import preparation
from archives.adventure.naming import Names
from archives.campaign.scope import game_tables, path_to_campaign
from archives.models import Arrival
from campaigns.models import Campaign, Entry
from campaigns.viewer import Viewer
from campaigns.words import Text


@dataclass(frozen=True)
class ArrivalCard:
    name: str
    bundled: str
    entry_id: str | None
    groups: list[tuple[Text, list[tuple[Thing, str]]]]  # what is left of it, each with its address if any


def _ids_in(campaign: Campaign, label: str) -> Collection[str]:
    model = game_tables()[label]
    rows = model._base_manager.filter(**{str(path_to_campaign(model)): campaign})
    return set(rows.values_list("pk", flat=True))


def already_here(campaign: Campaign, adventure: Adventure) -> dict[str, str]:
    """By its id in the adventure, each row that came before or was saved from here, and is still here."""
    arrivals = list(
        Arrival.objects.filter(campaign=campaign).order_by("-number").values_list("rows", flat=True)
    )
    found = {}
    for label, rows in adventure.tables.items():
        present = _ids_in(campaign, label)
        for key in (row["id"] for row in rows):
            if here := next(filter(present.__contains__, [*(came.get(key) for came in arrivals), key]), None):
                found[key] = here
    return found


def arrival_cards(viewer: Viewer) -> Iterator[ArrivalCard]:
    viewer.require_gm()
    if not (arrivals := list(Arrival.objects.filter(campaign=viewer.campaign).order_by("-number"))):
        return
    entries = Entry.objects.filter(campaign=viewer.campaign, number__in=[each.number for each in arrivals])
    entry_ids = dict(entries.values_list("number", "pk"))
    graph = preparation(viewer)
    addresses = Names(viewer).addresses
    things = graph.things()
    for arrival in arrivals:
        own, groups = set(arrival.rows.values()), []
        for heading, all_such in things:
            keys = {
                thing: graph.rows[thing.id].get("note_id", thing.id) for thing in all_such if thing.id in own
            }
            if keys:
                groups.append((heading, [(thing, addresses.get(key, "")) for thing, key in keys.items()]))
        yield ArrivalCard(arrival.name, arrival.bundled, entry_ids.get(arrival.number), groups)
