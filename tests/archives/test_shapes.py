"""Every JSON column has a schema, which takes what the site writes and refuses what no page could show."""

import json
from pathlib import Path

import pytest
from django.apps import apps
from django.db import models
from pydantic import TypeAdapter

from archives.campaign.catalogue import tables_of
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.engine import Refusal
from campaigns.models import Campaign, HouseRules
from characters.horror import models as horror
from characters.models import Condition
from characters.zone import models as zone
from inventory.horror.models import HorrorItem
from inventory.models import Item
from inventory.models.shapes import spec_shape
from inventory.zone.models import ZoneEffect, ZoneItem
from rules.games import GAMES
from tests.archives.test_campaigns import edited
from tests.shapes import assert_fits

RELEASED = Path(__file__).parent / "samples" / "0.1.0"


def test_every_json_column_has_a_shape():
    columns = [column for model in apps.get_models() for column in model._meta.fields]
    assert [str(c) for c in columns if isinstance(c, models.JSONField) and not hasattr(c, "shape")] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_every_starter_row_fits_its_table(db, game):
    for table in set(tables_of(game).values()) - {ZoneItem}:  # whose copies hold more: see below
        specs = [row.spec() for row in table.objects.all()]
        assert specs
        TypeAdapter(list[spec_shape(table)]).validate_json(json.dumps(specs), strict=True, extra="forbid")


@pytest.mark.parametrize(
    ("game", "holder", "tables"),
    [
        ("zone", Item, [ZoneItem]),
        ("zone", Condition, [ZoneEffect, zone.ZoneTrait, zone.ZonePerk, zone.ZoneMutation]),
        ("horror", Item, [HorrorItem]),
        (
            "horror",
            Condition,
            [HorrorItem, horror.HorrorAbility, horror.HorrorSymptom, horror.HorrorBodyPart],
        ),
        ("horror", horror.HorrorTrauma, [horror.HorrorTraumaKind]),
    ],
)
def test_a_copy_of_every_starter_row_fits_where_play_puts_it(db, game, holder, tables):
    for table in tables:
        for row in table.objects.all():
            assert_fits(holder, {"spec": row.spec()}, game)


@pytest.mark.parametrize("game", GAMES)
def test_every_setting_may_be_stored(game):
    assert_fits(HouseRules, {"values": vars(GAMES[game].settings({}))}, game)


def imported(user, game, table, change):
    def each_row(text):
        rows = [json.loads(line) for line in text.splitlines()]
        for row in rows:
            change(row)
        return "".join(f"{json.dumps(row)}\n" for row in rows)

    file = edited(RELEASED / f"demo-{game}.zip", f"tables/{table}.jsonl", each_row)
    return import_campaign(file, gm=user, limits=IN_THE_BROWSER)


@pytest.mark.parametrize(
    ("game", "table", "values", "refusal"),
    [
        ("zone", "inventory.item", {"spec": {}}, "inventory.Item.spec.kind: a value is missing"),
        ("zone", "inventory.item", {"spec": {"kind": "pie"}}, 'Item.spec.kind: "pie" is not allowed here'),
        ("zone", "inventory.item", {"spec": {"kind": "misc", "cost": "5"}}, 'cost: "5" is of the wrong type'),
        ("zone", "inventory.item", {"spec": {"kind": "misc", "pack": 0}}, "spec.pack: 0 is out of range"),
        ("zone", "inventory.item", {"spec": {"kind": "misc", "sharp": True}}, "sharp: this key is unknown"),
        ("zone", "inventory.item", {"state": {"ammunition": {}}}, "Item.state.ammunition.kind: a value is"),
        ("zone", "characters.zonesheet", {"stats": {"strength": 5}}, "ZoneSheet.stats: {"),
        ("zone", "characters.zonesheet", {"kind": "elf"}, 'ZoneSheet.kind: "elf" is not allowed'),
        ("zone", "campaigns.houserules", {"values": {"check_die": 0}}, "HouseRules.values.check_die: 0"),
        ("zone", "world.road", {"points": [[1, 2], [3, 4, 5]]}, "points.1: [3, 4, 5] has the wrong number"),
        ("horror", "inventory.item", {"spec": {"kind": "weapon", "damage": "lots"}}, 'damage: "lots"'),
        ("horror", "inventory.item", {"spec": {"kind": "misc", "weight": "NaN"}}, "Item.spec.weight"),
        (
            "horror",
            "characters.condition",
            {"kind": "wound", "spec": {}},
            "Condition.spec: {} is not",
        ),
        ("horror", "characters.horrormind", {"actual": {"mood": 1}}, "HorrorMind.actual.mood"),
        ("horror", "world.place", {"hazard": {"type": "hot-spot", "answers": {}}}, "Place.hazard.type"),
    ],
)
def test_a_misshapen_row_is_refused_by_its_table_field_and_cause(outsider, game, table, values, refusal):
    with pytest.raises(Refusal) as refused:
        imported(outsider, game, table, lambda row: row.update(values))
    assert refusal in str(refused.value.message)
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("side", ["before", "after"])
def test_so_is_one_that_only_undo_or_redo_would_bring_back(outsider, side):
    def spoil(change):
        if change["model"] == "inventory.item" and change[side]:
            change[side]["state"] = {"rounds": -1}

    with pytest.raises(Refusal) as refused:
        imported(outsider, "zone", "campaigns.change", spoil)
    assert "inventory.Item.state.rounds: -1 is out of range" in str(refused.value.message)


@pytest.mark.parametrize("game", GAMES)
def test_released_entries_can_still_be_amended_unless_their_call_is_misshapen(outsider, game):
    calls = []
    whole = imported(outsider, game, "campaigns.entry", lambda entry: calls.append(entry["call"]))
    assert whole.entries.filter(call__isnull=False).count() == len([*filter(None, calls)]) > 0
    spoilt = imported(outsider, game, "campaigns.entry", lambda entry: (entry["call"] or {}).update(ids=[1]))
    assert not spoilt.entries.filter(call__isnull=False).exists()
