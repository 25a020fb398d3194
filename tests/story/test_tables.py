import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from campaigns.engine import Intent
from campaigns.selectors import journal
from characters.zone.models import ZoneCreature
from combat.models import Combatant
from inventory.loot import loot_views
from rules.dice import RandomDice
from rules.travel import encloses
from story.tables import actions
from story.tables.models import RandomTable
from tests.factories import ZoneCreatureFactory, ZoneItemFactory
from tests.helpers import rolling, told, undoes_whole
from tests.zone import stalker
from world.encounters import actions as encounters
from world.encounters.odds import on_the_way
from world.encounters.selectors import waiting
from world.map import actions as atlas
from world.map import whereabouts
from world.models import Journey
from world.notes.actions import write_note
from world.notes.selectors import reading
from world.search.selectors import search
from world.travel.actions import HALFWAY, set_out


def write(gm, text, name="Omens", **options):
    return actions.write_table(Intent(gm), name=name, text=text, **options).value


def roll(viewer, table_id, *faces, **options):
    return actions.roll_table(rolling(viewer, *faces, **options), table_id=table_id).entry


def place(gm, name, x, y, **values):
    return atlas.add(Intent(gm), kind="place", points=[[x, y]], values={"name": name, **values}).value


@pytest.fixture
def party(gm, player):
    ZoneCreatureFactory(key="t-hound", name_en="Hound")
    ZoneCreatureFactory(key="t-thug", name_en="Thug")
    ZoneItemFactory(key="t-nut", name_en="Nut", kind="misc")
    ids = [stalker(gm, player)]
    whereabouts.put(Intent(gm), character_ids=ids, place_id=place(gm, "Camp", 1000, 1000))
    return ids


def test_a_list_with_a_gap_is_refused_beside_its_text(gm, client_of):
    data = {"name": "Omens", "text": "1-2 Crows\n2 Rain\n5-6 Fog"}
    page = client_of(gm).post(reverse("new-table", args=[gm.campaign.slug]), data)
    assert page.context["form"].errors["text"] == [
        "A gap: no row for 3–4 on d6. An overlap: 2 is in lines 1 and 2."
    ]
    assert not RandomTable.objects.exists()


def test_a_heading_names_the_table(gm, client_of):
    client_of(gm).post(reverse("new-table", args=[gm.campaign.slug]), {"text": "# Weather (d2)\nRain\nFog"})
    assert RandomTable.objects.get().name == "Weather"


def test_players_hear_the_result_without_its_asides_or_a_hidden_name(gm, player):
    mill = place(gm, "Mill", 1, 1)
    place(gm, "Crypt", 2, 2, hidden=True)
    table = write(gm, "Rain\n2d6 crows over [[Mill]] and [[Crypt|a hill]] %%they spy%%")
    entry = roll(gm, table, 2, 3, 4)
    assert told(player, entry) == "7 crows over Mill and a hill"
    assert journal.present(entry, player).lines[0].link.endswith(f"/map/#{mill}")
    assert (
        told(gm, entry)
        == "Omens: 7 crows over Mill and a hill\n→ Mill\n→ a hill\nFor the GM alone: they spy\n2d6 = 7"
    )
    assert told(player, roll(gm, table, 1, hidden=True)) == ""


def test_a_player_rolls_a_shared_table_and_never_reads_its_rows(gm, player, teammate, client_of):
    inner = write(gm, "Owl\nBat", name="Wings")
    table = write(gm, "Rain\n[[Wings]] %%a spy%%", hidden=False)
    assert told(teammate, roll(player, table, 2, 1)) == "Omens: Owl"
    entry = roll(player, table, 1, hidden=True)
    assert (told(player, entry), told(teammate, entry)) == ("Omens: Rain", "")
    client, slug = client_of(player), gm.campaign.slug
    assert "spy" not in client.get(reverse("random-table", args=[slug, table])).text
    assert client.post(reverse("roll-table", args=[slug, inner])).status_code == 404
    assert search(player, "spy") == []


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("/r omens", True),
        ("/таблица Omens", True),
        ("/gr [[Omens of doom]]", False),
        ("/w gm /r Omens", False),
    ],
)
def test_the_chat_rolls_a_table_by_name(gm, player, client_of, typed, heard):
    write(gm, "- Rain", name="Omens of doom")
    client_of(gm).post(reverse("post", args=[gm.campaign.slug]), {"text": typed})
    assert "Omens of doom: Rain" in told(gm)
    assert ("Rain" in told(player)) == heard


def test_the_chat_names_the_tables_that_one_may_roll(gm, player, client_of):
    write(gm, "- Rain")
    write(gm, "- Ale", name="Drinks", hidden=False)
    page = client_of(player, htmx=True).post(
        reverse("post", args=[gm.campaign.slug]), {"text": "/table Omens"}
    )
    assert "Which table? Name one of these: Drinks." in page.text


def test_a_link_in_a_note_rolls_for_those_who_may(gm, player):
    address = reverse("roll-table", args=[gm.campaign.slug, write(gm, "- Rain")])
    sharing = {"reach": "all", "reader_ids": [], "open_to_edits": False}
    note = write_note(Intent(gm), title="Plan", text="See [[Omens]]", sharing=sharing).value
    assert f'hx-post="{address}?secret=1"' in reading(gm, note)["html"]
    assert address not in reading(player, note)["html"]


def test_items_wait_as_loot_that_the_gm_reveals(gm, player, party):
    with undoes_whole(gm):
        roll(gm, write(gm, "- [[Nut]] × 1d6"), 1, 4)
    [loot] = loot_views(gm)
    assert (sum(find.item.quantity for find in loot.finds), loot.revealed, loot_views(player)) == (
        4,
        False,
        [],
    )


def test_a_line_up_is_played_in_a_tap_and_leaves_its_loot(gm, player, party):
    roll(gm, write(gm, "- [[Thug]] with 1d4 [[Hound]] and a [[Nut]]"), 1, 2, hidden=True)
    [card] = waiting(gm)
    assert "Thug" not in told(player)
    encounters.play(Intent(gm, dice=RandomDice(1)), encounter_id=card.id)
    foes = Combatant.objects.filter(character__is_npc=True)
    assert sorted(foe.character.name for foe in foes) == ["Hound", "Hound", "Thug"]
    assert "Thug with Hound × 2 and a Nut" in told(player)
    assert [loot.revealed for loot in loot_views(gm)] == [False]


def test_rows_keep_their_targets_when_these_are_renamed(gm, party):
    inner = write(gm, "- [[Hound]]", name="Beasts")
    outer = write(gm, "- [[beasts]]")
    write(gm, "- [[Hound]]", name="Fauna", table_id=inner)
    hound = ZoneCreature.objects.get(key="t-hound")
    hound.name_en = "Cur"
    hound.save()
    roll(gm, outer, 1, 1)
    assert [str(band) for band in waiting(gm)[0].bands] == ["Cur"]


def test_a_circle_is_cut_short_and_the_gm_is_told(gm):
    table = write(gm, "- again [[Omens]]")
    assert "cut short" in told(gm, actions.roll_table(Intent(gm), table_id=table).entry)


@pytest.fixture
def marsh(gm, party):
    """A territory across the way east, with a lair inside it."""
    outline = [[2000, 0], [4000, 0], [4000, 2000], [2000, 2000]]
    values = {"name": "Marsh", "faction": {"name": "Frogs", "colour": "#008000"}}
    area = atlas.add(Intent(gm), kind="territory", points=outline, values=values).value
    lair = place(gm, "Lair", 3000, 1800, radius=100)
    write(gm, "1-3 Nothing\n4 [[Hound]] × 3", name="Marsh life", area_ids=[area])
    write(gm, "Bones\nStench", name="In the lair", area_ids=[lair])
    return lair


def test_travel_meets_what_the_territory_holds(gm, party, marsh):
    [odds] = on_the_way(gm, party, [(3000, 1000), (3500, 1000)])
    assert (odds.percent, str(odds.facts)) == ("44%", "Enemy 44%")  # 1 − (3/4)²
    way = {"character_ids": party, "stops": [[5000, 1000]], "every": HALFWAY}
    quiet = set_out(rolling(gm, 2), **way).entry
    assert not Journey.objects.exists()
    undo(Intent(gm), entry_id=quiet.pk)
    set_out(rolling(gm, 4), **way)
    [card] = waiting(gm)
    assert (str(card.title), list(map(str, card.bands))) == ("Marsh life", ["Hound × 3"])


def test_a_place_comes_before_its_territory_until_its_table_is_deleted(gm, party, marsh):
    whereabouts.put(Intent(gm), character_ids=party, place_id=marsh)
    meeting = encounters.roll(rolling(gm, 1), character_ids=party).value
    encounters.reroll(rolling(gm, 2), encounter_id=meeting)
    assert waiting(gm)[0].text == "Stench"
    actions.remove_table(Intent(gm), table_id=RandomTable.objects.get(name="In the lair").pk)
    encounters.reroll(rolling(gm, 4), encounter_id=meeting)
    assert waiting(gm)[0].text == "Hound × 3"


def test_a_concave_outline():
    horseshoe = [(0, 0), (30, 0), (30, 30), (20, 30), (20, 10), (10, 10), (10, 30), (0, 30)]
    assert [encloses(horseshoe, at) for at in [(5, 20), (15, 20), (15, 5), (40, 10)]] == [
        True,
        False,
        True,
        False,
    ]
