import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.actions.undo import amend, undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Entry
from characters.actions import health, roster
from characters.zone.actions.aid import treat
from characters.zone.selectors import zone_figure
from combat.zone.actions import attack
from tests.helpers import rolling, told, undoes_whole
from tests.zone import end_turn, item_of, join, stalker, strike

KIT = ("t-pistol", "t-rounds", "t-knife", "t-vest", "t-bandage")


@pytest.fixture
def duel(gm, player):
    """The player's character acts first, then a thug with 100 health."""
    hero = stalker(gm, player, carrying=KIT)
    [thug] = join(gm, hero, foes=1, faces=(6, 1))
    return hero, thug


def rounds(gm, hero, weapon="t-pistol"):
    return item_of(gm, hero, weapon).state["rounds"]


def test_one_shot_runs_damage_ammunition_bleeding_and_xp_and_undoes_whole(gm, player, duel):
    hero, thug = duel
    with undoes_whole(gm):
        # 5 − 1 hits; torso; heavy; Endurance fails; bleeding of severity 2, 3 a turn, for 4 turns.
        entry = strike(rolling(player, 5, 4, 5, 2, 2, 3, 4), hero, thug, "t-pistol")
    victim = zone_figure(gm, thug)
    assert victim.health == 100 - (20 + 2) * 2
    assert [(b.severity, b.per_turn, b.turns) for b in victim.bleedings] == [(2, 3, 4)]
    assert (rounds(gm, hero), zone_figure(gm, hero).sheet.xp) == (7, 4)
    assert "Damage: 22 × 2 = 44" in told(player, entry)


def test_a_miss_spends_a_round_and_earns_one_xp(gm, player, duel):
    hero, thug = duel
    strike(rolling(player, 4), hero, thug, "t-pistol")
    assert (zone_figure(gm, thug).health, rounds(gm, hero), zone_figure(gm, hero).sheet.xp) == (100, 7, 1)


def test_players_read_an_enemys_health_only_in_words(gm, player, duel, client_of):
    entry = strike(rolling(player, 5, 4, 1), *duel, "t-pistol")
    assert "78/100" in told(gm, entry)
    assert "Thug: scratched" in told(player, entry)
    assert "78/100" not in client_of(player).get(reverse("table", args=["test"])).text


def test_armour_cuts_damage_and_rounds_down_once(gm, duel):
    hero, thug = duel
    strike(rolling(gm, 6, 4, 3), thug, hero)
    assert zone_figure(gm, hero).health == 150 - 22  # 20 × 1.5 × 0.75 = 22.5


def test_melee_adds_strength_and_skips_the_location(gm, player, duel):
    strike(rolling(player, 6, 3), *duel, "t-knife")
    assert zone_figure(gm, duel[1]).health == 100 - 22  # (10 + 5) × 1.5 = 22.5


def test_a_burst_spends_three_rounds_and_multiplies_by_its_hits(gm, player):
    hero = stalker(gm, player, carrying=("t-rifle", "t-rounds"))
    [thug] = join(gm, hero, foes=1, faces=(6, 1))
    strike(rolling(player, 6, 2, 4, 1), hero, thug, "t-rifle", mode="burst")
    assert (zone_figure(gm, thug).health, rounds(gm, hero, "t-rifle")) == (100 - 32 * 2, 7)


def test_cover_makes_the_shot_hard(gm, player, duel):
    entry = strike(rolling(player, 5), *duel, "t-pistol", circumstances=["cover"])
    assert "5 − 1 = 4 < 5 — miss" in told(player, entry)


def test_a_player_has_one_action_and_only_on_their_turn_but_the_gm_is_never_refused(gm, player, duel):
    strike(rolling(player, 1), *duel, "t-pistol")
    with pytest.raises(Refusal, match="already spent"):
        strike(rolling(player, 1), *duel, "t-pistol")
    end_turn(player)
    with pytest.raises(Refusal, match="someone else's turn"):
        strike(rolling(player, 1), *duel, "t-pistol")
    assert "someone else's turn" in told(gm, strike(rolling(gm, 1), *duel, "t-pistol"))
    assert rounds(gm, duel[0]) == 6


def test_an_empty_gun_stops_a_player(gm, player):
    hero = stalker(gm, player, carrying=("t-pistol",))
    [thug] = join(gm, hero, foes=1, faces=(6, 1))
    with pytest.raises(Refusal, match="Reload first"):
        strike(rolling(player, 6), hero, thug, "t-pistol")


def test_nobody_attacks_with_someone_elses_character(teammate, duel):
    with pytest.raises(Http404):
        attack(Intent(teammate), character_id=duel[0], weapon_key="fists", target_id=duel[1], options={})


def test_a_hidden_roll_causes_the_same_loss(gm, player, duel):
    hero, thug = duel
    entry = strike(rolling(gm, 6, 4, 3, hidden=True), thug, hero)
    assert zone_figure(gm, hero).health == 150 - 22
    assert (told(player, entry), entry.noticed) == ("", True)


def test_a_double_tap_shoots_once(gm, duel, client_of):
    hero, thug = duel
    url = reverse("zone-attack", args=["test", hero, item_of(gm, hero, "t-pistol").pk])
    for _ in range(2):
        assert client_of(gm, htmx=True).post(url, {"target": thug, "token": "same"}).status_code == 200
    assert rounds(gm, hero) == 7


def test_the_gm_types_in_dice_and_a_face_that_the_die_lacks_is_named(gm, duel, client_of):
    hero, thug = duel
    url, client = (
        reverse("zone-attack", args=["test", hero, item_of(gm, hero, "t-pistol").pk]),
        client_of(gm, True),
    )
    refused = client.post(url, {"target": thug, "faces": "6 9 1"})
    assert refused.context["form"].errors == {"faces": ["A d8 has no face 9."]}
    client.post(url, {"target": thug, "faces": "6, 7, 1"})
    assert zone_figure(gm, thug).health == 100 - 33  # a head wound is at least medium


def test_a_preview_changes_nothing_and_applies_with_the_gms_edits(gm, duel, client_of):
    hero, thug = duel
    url, client = (
        reverse("zone-attack", args=["test", hero, item_of(gm, hero, "t-pistol").pk]),
        client_of(gm, True),
    )
    entries = Entry.objects.count()
    preview = client.post(url, {"target": thug, "faces": "6 4 1", "preview": "1"})
    assert (Entry.objects.count(), rounds(gm, hero)) == (entries, 8)
    shown = {field.name: field.value() or "" for field in preview.context["slots"]}
    client.post(url, {"target": thug, "slots": preview.context["signed_slots"], **shown, "slot-damage-1": 70})
    assert zone_figure(gm, thug).health == 30


@pytest.mark.parametrize(
    ("values", "left"),
    [({"severity-d6-1": 3}, 67), ({"damage-1": 5}, 95), ({"modifier-1": -3}, 100), ({"success-1": 0}, 100)],
)
def test_the_gm_amends_a_die_a_modifier_or_a_result_after_the_turn_is_over(gm, player, duel, values, left):
    hero, thug = duel
    entry = strike(rolling(player, 5, 4, 1), hero, thug, "t-pistol")
    end_turn(player)
    amend(rolling(gm), entry_id=entry.pk, values=values)
    assert (zone_figure(gm, thug).health, rounds(gm, hero)) == (left, 7)
    assert "Damage: 22 × 1 = 22" in told(player, entry)
    end_turn(gm)
    strike(rolling(player, 1), hero, thug, "t-pistol")  # the amendment took nothing from the new turn


def test_a_shot_is_undone_alone_after_its_shooter_was_shot_in_turn(gm, player):
    hero = stalker(gm, player, carrying=KIT)
    first, second = join(gm, hero, foes=2, faces=(6, 1, 2))
    entry = strike(rolling(player, 5, 4, 1), hero, first, "t-pistol")
    end_turn(player)
    strike(rolling(gm, 6, 4, 1), second, hero)
    undo(Intent(gm), entry_id=entry.pk)
    assert (zone_figure(gm, first).health, zone_figure(gm, hero).health, rounds(gm, hero)) == (100, 135, 8)


def test_death_waits_for_the_gm_and_then_pays_the_killer(gm, player, duel):
    hero, thug = duel
    health.change_health(Intent(gm), character_id=thug, value=10, relative=False)
    strike(rolling(player, 5, 4, 1), hero, thug, "t-pistol")
    assert zone_figure(gm, thug).is_dying
    with pytest.raises(Http404):
        roster.confirm_death(Intent(player), character_id=thug)
    with undoes_whole(gm):
        roster.confirm_death(Intent(gm), character_id=thug)
    assert zone_figure(gm, thug).character.is_dead
    assert zone_figure(gm, hero).sheet.xp == 4 + 30


def bleed(gm, duel, severity):
    """Leaves the hero at 120 health, losing 3 a turn for 2 turns."""
    strike(rolling(gm, 6, 4, 5, 1, severity, 3, 2), duel[1], duel[0])


def test_bleeding_ticks_at_the_end_of_each_own_turn_until_it_runs_out(gm, duel):
    bleed(gm, duel, 1)
    seen = []
    for _ in range(6):
        end_turn(gm)
        seen.append(zone_figure(gm, duel[0]).health)
    assert seen == [117, 117, 114, 114, 114, 114]


def test_a_bandage_stops_a_light_bleeding_with_no_roll(gm, player, duel):
    bleed(gm, duel, 2)
    with undoes_whole(gm):
        treat(rolling(player), character_id=duel[0], item_id=item_of(gm, duel[0], "t-bandage").pk)
    hero = zone_figure(gm, duel[0])
    assert (hero.bleedings, hero.health, item_of(gm, duel[0], "t-bandage")) == ([], 125, None)


@pytest.mark.parametrize(("face", "still_bleeding"), [(5, 1), (6, 0)])
def test_medicine_needs_two_plus_the_severity(gm, player, duel, face, still_bleeding):
    bleed(gm, duel, 3)
    treat(rolling(player, face), character_id=duel[0])
    assert len(zone_figure(gm, duel[0]).bleedings) == still_bleeding
