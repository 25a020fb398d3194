"""Taking an adventure out of a campaign."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext_lazy as _

from archives.adventure import spares
from archives.adventure.contents import Adventure, Link, RowGraph, keys_of, texts_in
from archives.adventure.kinds import CARRIED
from archives.campaign.scope import game_tables, path_to_campaign
from archives.tables import Row, columns, rows_of, snapshot
from campaigns.engine import Refusal
from campaigns.models import Campaign, User
from campaigns.models.at_hand import serving
from campaigns.models.tracked import as_json
from campaigns.selectors.members import gm_ids
from campaigns.viewer import Viewer
from campaigns.writing.links import Links, name_and_label
from campaigns.writing.markdown_parser import BRACKETS
from rules.text import fold, name_key

ANYONE = 1  # in place of the campaign and of any account
_TABLE = "story.randomtable"


def _stored(viewer: Viewer, label: str, gms: set[int]) -> Iterator[Row]:
    """Without the players' notes."""
    model, kind = game_tables()[label], CARRIED[label]
    outside = [name for name, field in columns(model).items() if field.related_model in (Campaign, User)]
    for row in as_json(list(rows_of(model, **{str(path_to_campaign(model)): viewer.campaign}))):
        if kind.travels(row) and (label != "world.note" or row["author_id"] in gms):
            yield {**row, **kind.fresh, **{name: ANYONE for name in outside if row[name]}}


def _without_loose_ends(tables: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """A part goes with what it points at, as a player's token does. Any other row lets go of it if it can."""
    while True:
        present = {None, *(row["id"] for rows in tables.values() for row in rows)}
        lost = set()
        for label, rows in tables.items():
            for row, (name, field) in ((row, pair) for row in rows for pair in keys_of(label).items()):
                if row[name] not in present and field.null and not CARRIED[label].part_of:
                    row[name] = None
                elif row[name] not in present:
                    lost.add(row["id"])
        if not lost:
            return tables
        tables = {label: [row for row in rows if row["id"] not in lost] for label, rows in tables.items()}


def preparation(viewer: Viewer) -> RowGraph:
    """All of a campaign that can travel, as it would arrive."""
    viewer.require_gm()
    gms = gm_ids(viewer)
    return RowGraph(_without_loose_ends({label: list(_stored(viewer, label, gms)) for label in CARRIED}))


def names_linked_in(row: Row) -> list[str]:
    insides = (inside for text in texts_in(row) for inside in BRACKETS.findall(text))
    return sorted({fold(name_and_label(inside)[0]) for inside in insides})


def _links(viewer: Viewer, graph: RowGraph) -> Iterator[Link]:
    """A random table looks first among tables, and then among the catalogue keys that it keeps."""
    links, rows = Links(viewer), sorted(graph.rows.items())
    tables = {name_key(row["name"]): key for key, row in rows if graph.labels[key] == _TABLE}
    for key, row in rows:
        for name in names_linked_in(row):
            if graph.labels[key] == _TABLE and name_key(name) in tables:
                yield {"row": key, "name": name, "target": tables[name_key(name)]}
            elif name_key(name) not in row.get("keys", ()) and (target := links.within(key).target(name)):
                yield {"row": key, "name": name, "target": target.id}


def gather(viewer: Viewer, name: str, picked: Iterable[str] | None = None) -> Adventure:
    """These things, by default all, with whatever they refer to."""
    campaign = viewer.campaign
    with snapshot(), serving(campaign.pk):
        graph = preparation(viewer)
        links = list(_links(viewer, graph))
        graph.follow(links)
        taken = graph.needed_by(graph.everything() if picked is None else picked)
        if not taken:
            raise Refusal(_("There is nothing to save. Prepare a scene, a person or a note first."))
        tables, links = graph.tables(taken), [link for link in links if link["row"] in taken]
        shared = spares.named_in(campaign.system, [tables, [link["target"] for link in links]])
    reached = taken | {row["spec"]["key"] for row in (*shared, *tables.get("inventory.ownitem", ()))}
    links = [link for link in links if link["target"] in reached]  # and not those to a player's character
    return Adventure(name, campaign.system, campaign.clock.seconds, tables, links, shared)
