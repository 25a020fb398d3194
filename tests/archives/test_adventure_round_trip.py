"""The demos, played and with our adventures in them, go through the commands into new campaigns."""

import json
from collections import defaultdict
from io import StringIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import models

from archives.adventure import bundled
from archives.adventure.kinds import CARRIED, LEFT_BEHIND
from archives.checking import NewIds
from archives.models import Arrival
from campaigns.actions.founding import found_campaign
from campaigns.actions.undo import undo
from campaigns.engine import Intent, action
from campaigns.models import Campaign, Entry, Tracked, User
from campaigns.viewer import viewer_for
from characters.horror.models import HorrorTrauma
from characters.models import Character
from characters.zone.models.sheet import ZoneBleeding, ZoneWound
from demo.demos import DEMOS
from scenes.models import FarSide, Paint, Scene
from tests.factories import MembershipFactory
from tests.helpers import game_state
from tests.visiting import SECRET
from tests.walking import crawl, logged_in

# What a column holds on arrival, whatever it held. Any other must come as it left.
ARRIVES_AS = {
    "scenes.hazard": {"revealed": False},
    "scenes.token": {"met": False, "spotted": False},
    "story.person": {"met": False, "unmasked": False},
    "story.randomtable": {"hidden": True},
    "world.quest": {"status": "hidden", "hidden": False, "paid": False},
    "world.note": {"reach": "gm", "open_to_edits": False},
    "inventory.ownitem": {"hidden": True, "offered": False},
    "characters.zonevitals": {"last_hit_by": ""},
    **{f"world.{kind}": {"hidden": True} for kind in ("place", "road", "territory", "faction", "trader")},
}
# The campaign and its accounts; what follows from other columns; and how an NPC waits, which is tested below.
NOT_COMPARED = {"campaign_id", "author_id", "folded", "shared_key", "tag"}
WAITING = {"status", "hidden"}


def test_every_game_table_is_either_carried_or_left_behind():
    """A new one goes into archives/adventure/kinds.py."""
    tracked = [model._meta.label_lower for model in apps.get_models() if issubclass(model, Tracked)]
    listed = [*CARRIED, *(label for labels in LEFT_BEHIND.values() for label in labels)]
    assert set(listed) == set(tracked) and len(listed) == len(tracked)


@action("tests.fill_the_gaps")
def fill_the_gaps(act):
    """Rows of the tables that neither a demo nor an adventure has for its NPCs."""
    scene = Scene.objects.filter(campaign=act.campaign, width__gt=0).earliest("name")
    cells = apps.get_model("scenes.hazard").objects.values_list("cells", flat=True)[0]
    FarSide.objects.create(scene=scene, cells=cells)
    Paint.objects.create(scene=scene, kind="hidden", cells=cells)
    npc = Character.objects.filter(campaign=act.campaign, is_npc=True, status="prepared").earliest("name")
    if act.campaign.system == "zone":
        ZoneWound.objects.create(character=npc, severity="light", location="torso", damage=3)
        ZoneBleeding.objects.create(character=npc, severity=1, per_turn=1, turns=2)
    else:
        trauma = HorrorTrauma.objects.filter(character__campaign=act.campaign).earliest("since")
        HorrorTrauma.objects.create(**trauma.as_row() | {"id": act.new_id(), "character_id": npc.pk})


@action("tests.leave_no_default")
def leave_no_default(act, *, rows):
    """Otherwise a plain column that is left out would come back the same, as its default."""
    for label, keys in rows.items():
        stored = list(apps.get_model(label).objects.filter(pk__in=keys).order_by("pk"))
        for field in stored[0]._meta.fields:
            is_plain = not (field.is_relation or field.choices or hasattr(field, "shape"))
            is_plain &= field.attname not in NOT_COMPARED
            if is_plain and all(getattr(row, field.attname) == field.get_default() for row in stored):
                if isinstance(field, models.BooleanField):
                    setattr(stored[0], field.attname, not field.get_default())
                elif isinstance(field, models.IntegerField):
                    setattr(stored[0], field.attname, (field.get_default() or 0) + 1)
                elif isinstance(field, models.CharField | models.TextField):
                    setattr(stored[0], field.attname, "иное")
        stored[0].save()


def exported(slug, path):
    call_command("export_adventure", slug, str(path), stdout=StringIO())
    with ZipFile(path) as archive:
        tables = {name[7:-6]: archive.read(name) for name in archive.namelist() if name.startswith("tables/")}
    return {
        label: [json.loads(line) for line in text.splitlines()]
        for label, text in tables.items()
        if label in CARRIED
    }


def imported(system, path):
    campaign = found_campaign(gm=User.objects.get(username="outsider"), name=system, system=system)
    MembershipFactory(campaign=campaign, user=User.objects.get(username="player1"))
    before = game_state()
    call_command("import_adventure", str(path), campaign=campaign.slug, stdout=StringIO())
    return campaign, before


def test_every_column_of_every_carried_table_arrives(demo, ready_adventures, tmp_path):
    seen, faults = defaultdict(int), []
    for source in DEMOS:
        gm, path = Intent(viewer_for(User.objects.get(username="gm"), source.slug)), tmp_path / source.slug
        bundled.add(gm, bundled.bundled_for(source.system)[0])
        fill_the_gaps(gm)
        leave_no_default(
            gm, rows={k: [row["id"] for row in rows] for k, rows in exported(source.slug, path).items()}
        )
        tables = exported(source.slug, path)
        campaign, _before = imported(source.system, path)
        ids = NewIds((), source.system, keeping=Arrival.objects.get(campaign=campaign).rows)
        later_by = campaign.clock.seconds - gm.viewer.campaign.clock.seconds
        for label, rows in tables.items():
            model = apps.get_model(label)
            for row in rows:
                seen[label] += 1
                assert set(row) == {field.attname for field in model._meta.fields}, label
                expected = ids.renamed(model.stored(row["id"])) | ARRIVES_AS.get(label, {})
                for timer in {"expires", "bleeds_at", "since"} & {k for k in row if row[k] is not None}:
                    expected[timer] += later_by
                arrived = model.stored(expected["id"])
                skipped = NOT_COMPARED | (WAITING if model is Character else set())
                faults += [
                    f"{label}.{name}: {arrived[name]!r}, not {expected[name]!r}"
                    for name in set(expected) - skipped
                    if arrived[name] != expected[name]
                ]
    assert not faults, "\n".join(faults)
    assert set(seen) == set(CARRIED), "give a demo, or `fill_the_gaps`, a row of each carried table"


@pytest.mark.parametrize("source", list(DEMOS), ids=lambda source: source.system)
def test_it_holds_no_player_and_arrives_hidden_as_one_entry(demo, tmp_path, source):
    tables = exported(source.slug, path := tmp_path / "demo.zip")
    heroes = (
        Character.objects.filter(campaign__slug=source.slug).exclude(owner=None).values_list("pk", flat=True)
    )
    with ZipFile(path) as archive:
        text = b"".join(archive.read(name) for name in archive.namelist() if "uploads" not in name).decode()
        assert all(default_storage.exists(name[8:]) for name in archive.namelist() if "uploads/" in name)
    assert SECRET in text, "the GM's secrets travel, in readable Cyrillic"
    assert [word for word in ("player1", "Что спросить", "Заначка", *heroes) if word in text] == []

    campaign, before = imported(source.system, path)
    assert {each.status for each in campaign.characters.filter(hidden=False)} == {"prepared"}
    player, start = logged_in("player1"), campaign.get_absolute_url()
    crawl(player, start, most=1, seen=(seen := {}))
    pages = "".join(page.text for page in seen.values())
    things = ("scenes.scene", "world.place", "world.faction", "world.quest", "world.trader", "story.person")
    names = [row["name"] for label in things for row in tables.get(label, ())]
    assert [name for name in (SECRET, *names) if name in pages] == []

    [entry] = Entry.objects.filter(campaign=campaign)
    gm = viewer_for(User.objects.get(username="outsider"), Campaign.objects.get(pk=campaign.pk).slug)
    undo(Intent(gm), entry_id=entry.pk)
    assert game_state() == before
