"""An exported workbook brings back what its labels cannot say."""

import io

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from campaigns.actions.time import pass_time
from campaigns.engine import Intent, Refusal, action
from characters.actions import items, sheet
from characters.actions.conditions import apply_effect, own_effect
from characters.actions.vitals import set_health
from characters.zone.actions import gear
from characters.zone.actions.tally import count_damage
from characters.zone.blank import export
from characters.zone.blank.actions import import_character
from characters.zone.blank.forms import QuestionsForm
from characters.zone.blank.reading import read_blank
from characters.zone.models import ZoneBleeding, ZoneWound
from characters.zone.selectors import sheet_context, zone_figure
from inventory.spreadsheets.cells import Unreadable
from rules.zone.terms import Stat
from tests.helpers import told, undoes_whole
from tests.workbooks import upload
from tests.zone import item_of, stalker, stock


@action("tests.rough_up")
def rough_up(act, *, character_id):
    figure = zone_figure(act.viewer, character_id)
    apply_effect(act, figure, own_effect("Dazed, badly", seconds=3600, modifiers={"stat.agility": -1}))
    figure.mechanisms(item_of(act.viewer, character_id, "t-pistol"))[0].change_resource(-7)
    set_health(figure, 100)
    count_damage(act, figure, 50)
    ZoneWound.objects.create(character=figure.character, location="head", severity="heavy", damage=50)
    ZoneBleeding.objects.create(character=figure.character, severity=2, per_turn=3, turns=4)


@pytest.fixture
def ash(gm, player):
    stock("t-pistol", resource=50)
    stock("t-piercing", kind="ammunition", damage=9, calibre="t9", pack=5)
    stock("t-spark", kind="artefact", unidentified_en="A warm stone", modifiers={"stat.strength": 2})
    pk = stalker(gm, player, carrying=["t-pistol", "t-rounds", "t-spark"])
    items.add_item(Intent(gm), character_id=pk, key="t-piercing")
    gun, rounds = (item_of(gm, pk, key).pk for key in ("t-pistol", "t-piercing"))
    gear.reload(Intent(gm), character_id=pk, item_id=gun, ammunition_id=rounds)
    sheet.edit(Intent(gm), character_id=pk, key="xp", value=5100)
    rough_up(Intent(gm), character_id=pk)
    return zone_figure(gm, pk)


def imported(viewer, data):
    blank = read_blank(viewer, data)
    plain = [at for at, thing in enumerate(blank.things) if thing.is_plain]
    form = QuestionsForm(viewer, blank, {"focus": ["medicine", "stealth"], "new_items": plain})
    assert form.is_valid(), form.errors
    assert blank.problems == []
    return zone_figure(viewer, import_character(Intent(viewer), **form.arguments()).value)


def edited(data, changes):
    book, out = load_workbook(io.BytesIO(data)), io.BytesIO()
    for cell in (cell for page in book for row in page for cell in row if isinstance(cell.value, str)):
        for old, new in changes.items():
            cell.value = cell.value.replace(old, new)
    book.save(out)
    return out.getvalue()


def test_the_gm_s_file_brings_everything_back(gm, ash):
    with undoes_whole(gm):
        twin = imported(gm, export.workbook(gm, ash))
    shown = sheet_context(gm, twin)
    gun, stone = (item_of(gm, twin.pk, key) for key in ("t-pistol", "t-spark"))
    [barrel] = twin.mechanisms(gun)
    assert (gun.place, barrel.ammunition["key"], barrel.rounds, barrel.left) == (
        "wielded",
        "t-piercing",
        5,
        43,
    )
    assert (len(twin.items), item_of(gm, twin.pk, "t-rounds").quantity) == (3, 10)
    assert (stone.unidentified, stone.place, twin.body.stat(Stat.STRENGTH).total) == (True, "worn", 7)
    assert [(str(row["condition"]), row["left"]) for row in shown["effects"]] == [("Dazed, badly", 3600)]
    assert (twin.health, shown["wounds"], twin.level_ups_owed) == (100, [("head", "heavy", 50)], 2)
    assert [(row.severity, row.per_turn, row.turns) for row in twin.bleedings] == [(2, 3, 4)]
    assert shown["tallies"] == [("Damage taken", 50)]


def test_a_player_s_file_holds_no_artefact_and_the_preview_says_what_waits(gm, player, ash, client_of):
    data = export.workbook(player, ash)
    assert "t-spark" not in str([list(page.values) for page in load_workbook(io.BytesIO(data))])
    preview = client_of(player).post(reverse("zone-import", args=[gm.campaign.slug]), upload(data))
    assert [name for _at, name in preview.context["form"].fields["new_items"].choices] == ["A warm stone"]
    assert "only the GM can give you the real thing" in preview.text
    assert "The whole sheet waits for the GM" in preview.text
    imported(player, data)
    assert "give it from the catalogue" in told(gm)


def test_an_effect_waits_with_a_sheet_that_is_not_yet_approved(gm, player, ash):
    twin = imported(player, export.workbook(player, ash))
    pass_time(Intent(gm), seconds=7200, heedless=True)
    assert [c.expires for c in zone_figure(gm, twin.pk).conditions] == [ash.conditions[0].expires + 7200]


def test_the_first_worksheet_is_the_master(gm, ash):
    book, out = load_workbook(io.BytesIO(export.workbook(gm, ash))), io.BytesIO()
    for cell in [cell for row in book.active for cell in row]:
        if cell.value == "Dazed, badly":
            cell.value = None
        elif cell.value in ("t-rounds", "t-piercing"):
            cell.offset(column=1).value = 3
    book.save(out)
    twin = imported(gm, out.getvalue())
    assert twin.conditions == []
    assert [item_of(gm, twin.pk, key).quantity for key in ("t-rounds", "t-piercing")] == [3, 3]
    assert item_of(gm, twin.pk, "t-pistol").state == {"spent": 7}


@pytest.mark.parametrize("change", [{'{"items"': "{"}, {'"kind":"weapon"': '"kind":7'}, {":-1}": ':"a"}'}])
def test_a_damaged_second_worksheet_is_named(gm, ash, change):
    with pytest.raises((Unreadable, Refusal), match="is damaged"):
        imported(gm, edited(export.workbook(gm, ash), change))
