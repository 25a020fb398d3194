import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from campaigns.models.tracked import UntrackedWrite
from characters.actions import health, items, roster, sheet
from characters.models import Character
from characters.zone.actions import checks, gear
from characters.zone.selectors import zone_figure
from inventory.models import Item
from rules.zone.terms import Protection
from tests.helpers import rolling, told, undoes_whole
from tests.zone import item_of, stalker, stock


@pytest.fixture
def hero(gm, player):
    return stalker(gm, player, carrying=("t-pistol", "t-rounds", "t-vest"))


def url(name, *arguments):
    return reverse(name, args=["test", *arguments])


def open_editor(client, hero, key):
    """Returns a function that saves the editor as it was opened now."""
    address = url("edit-field", hero, key)
    seen = client.get(address).context["form"]["seen"].value()
    return lambda value, seen=seen: client.post(address, {"value": value, "seen": seen})


@pytest.mark.parametrize(
    ("typed", "left"), [("-12", 88), ("+5", 105), ("− 12", 88), ("40", 40), ("+900", 150)]
)
def test_health_changes_by_what_is_typed(gm, player, hero, client_of, typed, left):
    health.change_health(Intent(gm), character_id=hero, value=-50)
    with undoes_whole(gm):
        client_of(player, htmx=True).post(url("health", hero), {"change": typed})
    assert zone_figure(gm, hero).health == left


@pytest.mark.parametrize("typed", ["a lot", "1e9", "--3", "9" * 30])
def test_unreadable_health_is_explained_and_kept(gm, player, hero, client_of, typed):
    response = client_of(player, htmx=True).post(url("health", hero), {"change": typed})
    assert (response.status_code, zone_figure(gm, hero).health) == (422, 150)
    assert f'value="{typed}"' in response.text
    assert "such as -12 or +5" in response.text


def test_two_people_saving_different_fields_keep_both(gm, player, hero, client_of):
    save_skill = open_editor(client_of(player, True), hero, "skill-stealth")
    save_other = open_editor(client_of(gm, True), hero, "skill-cooking")
    save_skill("30")
    save_other("+7")
    skills = zone_figure(gm, hero).sheet.skills
    assert (skills["stealth"], skills["cooking"]) == (30, 12)


def test_the_second_to_save_one_field_sees_the_conflict_and_keeps_their_text(gm, player, hero, client_of):
    save_mine = open_editor(client_of(player, True), hero, "biography")
    open_editor(client_of(gm, True), hero, "biography")("Born in a cellar")
    refused = save_mine("Born on a barge")
    assert refused.status_code == 422
    assert "Born in a cellar" in refused.text
    assert "Born on a barge</textarea>" in refused.text
    save_mine("Born on a barge", refused.context["form"]["seen"].value())
    assert zone_figure(gm, hero).details["biography"] == "Born on a barge"


def test_a_stat_out_of_range_is_refused_with_its_limits(player, hero, client_of):
    assert "must be from 1 to 10" in open_editor(client_of(player, True), hero, "stat-strength")("+6").text


def test_lowering_endurance_holds_health_to_the_new_maximum(gm, hero):
    sheet.edit(Intent(gm), character_id=hero, key="stat-endurance", value=2)
    assert zone_figure(gm, hero).health == 120


def test_the_gms_notes_and_the_hidden_resistance_are_closed_to_the_owner(gm, player, hero, client_of):
    sheet.edit(Intent(gm), character_id=hero, key="gm_notes", value="a turncoat")
    sheet.edit(Intent(gm), character_id=hero, key="stat-resistance", value=9)
    checks.check(rolling(gm, 3), character_id=hero, key="stat-resistance")
    client = client_of(player)
    assert "a turncoat" in client_of(gm).get(url("sheet", hero)).text
    assert "a turncoat" not in client.get(url("sheet", hero)).text
    assert "resistance" not in told(player)
    assert len(client.get(url("working", hero, "protection-radiation")).context["workings"]) == 1
    for route, key in (
        ("edit-field", "gm_notes"),
        ("edit-field", "stat-resistance"),
        ("zone-check", "stat-resistance"),
    ):
        assert client.get(url(route, hero, key)).status_code == 404


def test_a_tapped_skill_rolls_and_earns_xp_only_when_the_gm_asked(gm, player, hero):
    entry = checks.check(rolling(player, 5), character_id=hero, key="skill-stealth").entry
    assert "Ash, Stealth: 5 − 1 = 4 ≥ 4 — success" in told(player, entry)
    assert zone_figure(gm, hero).sheet.xp == 0
    checks.check(rolling(player, 5), character_id=hero, key="skill-stealth", difficulty="hard", asked=True)
    assert zone_figure(gm, hero).sheet.xp == 1


def test_a_working_names_each_contribution(player, hero, client_of):
    [(_heading, number)] = (
        client_of(player).get(url("working", hero, "protection-bullet")).context["workings"]
    )
    assert [(part.label.en, part.value) for part in number.parts] == [("t-vest", 25)]


def test_only_worn_armour_protects_and_one_suit_replaces_another(gm, player, hero):
    stock("t-coat", kind="armour", protection_bullet=5)
    items.add_item(Intent(gm), character_id=hero, key="t-coat", quantity=1)
    assert zone_figure(gm, hero).body.protection(Protection.BULLET).total == 25
    with undoes_whole(gm):
        items.place_item(
            Intent(player), character_id=hero, item_id=item_of(gm, hero, "t-coat").pk, place="worn"
        )
    assert zone_figure(gm, hero).body.protection(Protection.BULLET).total == 5


def test_a_stack_is_one_item_and_overload_costs_one(gm, player, hero):
    stock("t-knife")
    items.add_item(Intent(gm), character_id=hero, key="t-rounds", quantity=500)
    items.add_item(Intent(gm), character_id=hero, key="t-knife", quantity=17)
    assert not zone_figure(gm, hero).body.overloaded  # 20 of 10 + 2 × 5
    items.add_item(Intent(gm), character_id=hero, key="t-knife", quantity=1)
    assert "4 − 1 = 3" in told(
        player, checks.check(rolling(player, 4), character_id=hero, key="stat-agility").entry
    )


def test_reloading_with_another_kind_returns_the_old_rounds(gm, player, hero):
    stock("t-piercing", kind="ammunition", calibre="t9", damage=6)
    items.add_item(Intent(gm), character_id=hero, key="t-piercing", quantity=5)
    pistol, piercing = item_of(gm, hero, "t-pistol"), item_of(gm, hero, "t-piercing")
    with undoes_whole(gm):
        gear.reload(Intent(player), character_id=hero, item_id=pistol.pk, ammunition_id=piercing.pk)
    assert item_of(gm, hero, "t-pistol").state["rounds"] == 5
    assert (item_of(gm, hero, "t-rounds").quantity, item_of(gm, hero, "t-piercing")) == (10, None)


def test_what_one_drops_only_one_other_picks_up(gm, player, teammate, hero):
    friend, vest = stalker(gm, teammate, "Birch"), item_of(gm, hero, "t-vest")
    with undoes_whole(gm):
        items.drop_item(Intent(player), character_id=hero, item_id=vest.pk)
        items.pick_up(Intent(teammate), character_id=friend, item_id=vest.pk)
    with pytest.raises(Refusal, match="already taken"):
        items.pick_up(Intent(player), character_id=hero, item_id=vest.pk)
    assert item_of(gm, friend, "t-vest").place == "carried"


def test_an_admins_edit_or_deletion_changes_nothing_in_play_until_the_gm_takes_it(gm, hero, client_of):
    row = stock("t-vest")
    row.protection_bullet = 60
    row.save()
    stock("t-pistol").delete()
    assert zone_figure(gm, hero).body.protection(Protection.BULLET).total == 25
    assert client_of(gm).get(url("sheet", hero)).text.count("changed in the catalogue") == 1
    items.update_item(Intent(gm), character_id=hero, item_id=item_of(gm, hero, "t-vest").pk)
    assert zone_figure(gm, hero).body.protection(Protection.BULLET).total == 60
    assert item_of(gm, hero, "t-pistol").spec["damage"] == 20


@pytest.mark.parametrize(
    ("query", "name"), [("копье", "Копьё пробное"), ("ПРОБНАЯ АПТЕЧКА", "Пробная аптечка")]
)
def test_search_ignores_case_and_yo(player, hero, client_of, query, name):
    stock("t-found", kind="misc", name_ru=name, name_en="")
    assert name in client_of(player).get(url("add-item", hero), {"q": query}).text


def test_a_handed_over_character_belongs_to_the_new_player_alone(gm, player, teammate, hero):
    with undoes_whole(gm):
        roster.hand_over(Intent(player), character_id=hero, owner_id=teammate.user.pk)
    health.change_health(Intent(teammate), character_id=hero, value=-1)
    with pytest.raises(Http404):
        health.change_health(Intent(player), character_id=hero, value=-1)


def test_a_dead_characters_sheet_is_closed_until_the_gm_brings_them_back(gm, player, hero):
    health.change_health(Intent(gm), character_id=hero, value=-200)
    roster.confirm_death(Intent(gm), character_id=hero)
    with pytest.raises(Refusal, match="sheet is closed"):
        health.change_health(Intent(player), character_id=hero, value=200)
    roster.revive(Intent(gm), character_id=hero)
    assert zone_figure(player, hero).health == 1


@pytest.mark.parametrize(
    "write",
    [
        lambda: Character.objects.get().save(),
        lambda: Character.objects.update(name="x"),
        lambda: Item.objects.first().delete(),
        lambda: Item.objects.all().delete(),
    ],
)
def test_game_state_cannot_be_written_outside_an_action(hero, write):
    with pytest.raises(UntrackedWrite):
        write()
