"""Bringing an adventure into a campaign: hidden, and as one entry of the journal."""

from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DataError, IntegrityError
from django.utils.translation import gettext_lazy as _

from archives.adventure import naming, settling
from archives.adventure.contents import Adventure, RowGraph, keys_of
from archives.adventure.kinds import CARRIED
from archives.adventure.selectors import already_here
from archives.campaign.scope import game_tables
from archives.checking import NewIds
from archives.models import Arrival
from archives.tables import Row, columns
from archives.zips import damaged
from campaigns.engine import GM, Act, Intent, Refusal, action
from campaigns.engine.perform import Done
from campaigns.models import Campaign, Tracked, User
from campaigns.words import Text, listed, phrase
from characters.models import Character
from inventory.models import OwnItem
from world.models import Atlas, Place

MOST_NAMED = 12  # in one remark


@dataclass
class Outcome:
    counts: list[tuple[Text, int]]  # of the things that came, by heading
    remarks: list[Text] = field(default_factory=list)

    def remark(self, text: Text, names: list[str]) -> None:
        if names:
            shown = names[:MOST_NAMED] + ["…"] * (len(names) > MOST_NAMED)
            self.remarks.append(phrase(text, names=listed(shown)))


def _made(act: Act, label: str, row: Row) -> Tracked:
    model: Any = game_tables()[label]
    local = {Campaign: act.campaign.pk, User: act.author.pk}
    fields = {name: f for name, f in columns(model).items() if f.related_model in local and row[name]}
    return model(
        **{**row, **CARRIED[label].fresh, **{name: local[f.related_model] for name, f in fields.items()}}
    )


def _parents_first(rows: dict[str, Tracked]) -> list[Tracked]:
    needs = {key: [getattr(row, name) for name in keys_of(row.row_key[0])] for key, row in rows.items()}
    return [rows[key] for key in TopologicalSorter(needs).static_order() if key in rows]


def _to_skip(act: Act, adventure: Adventure, *, copy: bool) -> dict[str, str]:
    """A second copy still has one map, and one version of a shared catalogue row."""
    skipped = {} if copy else already_here(act.campaign, adventure)
    if settling.has_a_map(act.campaign):
        skipped |= {row["id"]: row["id"] for row in adventure.tables.get("world.atlas", ())}
    versions = OwnItem.objects.filter(campaign=act.campaign).exclude(shared_key="")
    ours = {(each.section, each.shared_key): each.pk for each in versions}
    for row in adventure.tables.get("inventory.ownitem", ()):
        if here := ours.get((row["section"], row["spec"]["key"])):
            skipped[row["id"]] = here
    return skipped


@action("archives.import_adventure", gm_only=True, replayed=False)
def _import(act: Act, *, contents: dict[str, Any], copy: bool, offer: bool, bundled: str = "") -> Outcome:
    adventure = Adventure(**contents)
    graph, skipped = RowGraph(adventure.tables, adventure.links), _to_skip(act, adventure, copy=copy)
    if not (coming := graph.needed_by(graph.everything(), but=skipped)):
        raise Refusal(_("This campaign already has everything in this adventure."))
    pairs = ((game_tables()[label], key) for key, label in graph.labels.items())
    ids = NewIds(pairs, adventure.game, keeping=skipped)
    later_by = act.campaign.clock.seconds - adventure.clock
    fresh = {key: ids.renamed(key) for key in sorted(coming)}
    by_id = {new: _made(act, graph.labels[key], ids.renamed(graph.rows[key])) for key, new in fresh.items()}
    rows = _parents_first(by_id)
    links = ids.renamed([link for link in adventure.links if link["row"] in coming])
    counts = ((heading, sum(thing.id in coming for thing in things)) for heading, things in graph.things())
    outcome = Outcome([(heading, count) for heading, count in counts if count])

    added = settling.add_spares(act, ids.renamed(adventure.spares))
    settling.before_saving(act, rows, later_by, offer=offer)
    for row in rows:
        settling.save(row)
    settling.check_limits(act.campaign)
    numbered = list(naming.tell_apart(act, settling.named_by_themselves(rows), links))
    for row, _name in numbered:
        settling.save(row)
    shrunk = settling.fit_the_map(act, rows)
    settling.name_the_parts(rows)
    for row in naming.relink(act, {key: type(row) for key, row in by_id.items()}, links):
        settling.save(row)
    settling.settle_characters(act, rows, later_by)

    outcome.remark(
        _("Their names are taken here, so these get a number: %(names)s"), [n for _r, n in numbered]
    )
    outcome.remark(_("This site lacks these, so they become the campaign's own: %(names)s"), added)
    versions = [str(row) for row in rows if isinstance(row, OwnItem) and row.shared_key]
    outcome.remark(_("In this campaign, its versions take the place of the shared rows: %(names)s"), versions)
    _tell_of_the_map(rows, outcome, shrunk=shrunk)
    Arrival.objects.create(
        campaign=act.campaign, name=adventure.name, number=act.entry.number, bundled=bundled, rows=fresh
    )
    _announce(act, adventure.name, outcome)
    if any(
        isinstance(row, Atlas) or (offer and isinstance(row, Character) and not row.is_npc) for row in rows
    ):
        act.show_changes()
    return outcome


def _tell_of_the_map(rows: list[Tracked], outcome: Outcome, *, shrunk: bool) -> None:
    if shrunk:
        outcome.remarks.append(_("This campaign's map is smaller, so the places are drawn closer together."))
    if any(isinstance(row, Atlas) for row in rows):
        outcome.remarks.append(
            _("The campaign takes the adventure's map. Players see it, but not its places.")
        )
    elif any(isinstance(row, Place) for row in rows):
        outcome.remarks.append(_("The places go onto this campaign's own map. Move them where they belong."))


def _announce(act: Act, name: str, outcome: Outcome) -> None:
    text = phrase(_("An adventure is added, hidden from the players: %(name)s"), name=name)
    act.say(text, GM, tone="good", link="world/adventures/")
    act.say(listed([listed(pair, ": ") for pair in outcome.counts], " · "), GM, detail=True)
    for remark in outcome.remarks:
        act.say(remark, GM, detail=True)


def bring(
    intent: Intent, adventure: Adventure, *, copy: bool, offer: bool = False, bundled: str = ""
) -> Done[Outcome]:
    """Without `copy`, what is here already is skipped. `offer` shows players the ready characters."""
    try:
        return _import(intent, contents=vars(adventure), copy=copy, offer=offer, bundled=bundled)
    except (IntegrityError, DataError, ObjectDoesNotExist, CycleError) as error:
        raise damaged(error) from error
