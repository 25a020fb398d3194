"""Changing an old entry. Ada has 15 health and a d8 gun at 50; the brute has 30, and Agility 7 (−10)."""

import io
import re

import pytest
from django.urls import reverse

from archives.campaign.export import export_campaign
from archives.campaign.importing import BY_COMMAND, import_campaign
from campaigns.actions import posts, talk
from campaigns.actions.undo import Entangled, Reach, amend, redo, undo
from campaigns.engine import Intent, Refusal, correction
from campaigns.engine.correction import TooFarBack
from campaigns.models import Entry, Post
from campaigns.selectors import journal
from campaigns.viewer import viewer_for
from characters.actions import items, roster, sheet
from characters.actions.health import change_health
from characters.by_post.actions import publish
from characters.horror.selectors import horror_figure
from combat.horror.actions import moves
from inventory.horror.models import HorrorItem
from tests.factories import HorrorItemFactory
from tests.helpers import game_state, rolling, told
from tests.horror import campaign  # noqa: F401
from tests.horror_fights import BRUTE, fighter, health, hit
from tests.zone import end_turn, join

DAMAGE, ATTACK = "damage-d8-1", "attack-d100-1"


@pytest.fixture
def ada(gm, player):
    return fighter(gm, player, holding=["t-gun"])


@pytest.fixture
def bea(gm, teammate):
    return fighter(gm, teammate, "Bea", holding=["t-gun"])


@pytest.fixture
def brute(gm, ada, bea):
    return join(gm, ada, bea, foes=1, faces=(10, 9, 1), creature=BRUTE)[0]


@pytest.fixture
def two_shots(player, teammate, ada, bea, brute):
    """For 2, then for 4."""
    first = hit(rolling(player, 35, 2), ada, brute, "t-gun")
    end_turn(player)
    return first, hit(rolling(teammate, 20, 4), bea, brute, "t-gun")


def change(gm, entry, *faces, **options):
    values = options.pop("values")
    return amend(rolling(gm, *faces, **options), entry_id=entry.pk, values=values)


def newest():
    return Entry.objects.filter(for_gm=True).latest("number")


def standing(viewer):
    entries = [entry for entry in journal.page_for(viewer, 1000).entries if not entry.undone]
    return [line.text for entry in entries for line in entry.lines]


def test_an_old_shot_is_changed_against_the_game_as_it_stood(gm, player, ada, brute):
    shot = hit(rolling(player, 35, 2), ada, brute, "t-gun")  # 35 hits at 40, and would miss at 30
    end_turn(player)
    moves.move(Intent(gm), character_id=brute, gait="crouch")
    change(gm, shot, values={DAMAGE: 3})
    assert health(gm, brute) == 27


def test_a_later_shot_is_replayed_with_its_dice_and_announced_once(gm, player, brute, two_shots):
    first, second = two_shots
    before, told_before = game_state(), len(standing(player))
    change(gm, first, values={DAMAGE: 3})
    assert health(gm, brute) == 23
    assert {label: set(rows) for label, rows in game_state().items()} == {
        label: set(rows) for label, rows in before.items()
    }
    assert len(standing(player)) == told_before + 1  # that the GM has changed it
    second.refresh_from_db()
    assert "23/30" in told(gm, second) and journal.present(second, gm).revised


def test_the_whole_correction_is_one_undo_and_one_redo(gm, player, two_shots):
    before, read = game_state(), standing(gm)
    change(gm, two_shots[0], values={DAMAGE: 3})
    after, corrected = game_state(), newest()
    undone = undo(Intent(gm), entry_id=corrected.pk).entry
    assert game_state() == before and standing(gm)[1:] == read
    redo(Intent(gm), entry_id=undone.pk)
    assert game_state() == after


def test_each_shot_can_be_changed_again_and_undone_afterwards(gm, brute, two_shots):
    first, second = two_shots
    first = change(gm, first, values={DAMAGE: 3}).entry
    second = change(gm, second, values={DAMAGE: 1}).entry
    first = change(gm, first, values={DAMAGE: 4}).entry
    assert health(gm, brute) == 25
    undo(Intent(gm), entry_id=second.pk)
    assert health(gm, brute) == 26
    undo(Intent(gm), entry_id=first.pk)
    assert health(gm, brute) == 30


def test_a_correction_that_has_been_built_on_is_not_undone(gm, brute, two_shots):
    change(gm, two_shots[0], values={DAMAGE: 3})
    corrected = newest()
    later = change_health(Intent(gm), character_id=brute, value=-1).entry
    with pytest.raises(Refusal, match="build on this change"):
        undo(Intent(gm), entry_id=corrected.pk)
    undo(Intent(gm), entry_id=later.pk)
    undo(Intent(gm), entry_id=corrected.pk)
    assert health(gm, brute) == 24


@pytest.fixture
def killing_shot(gm, player, ada, bea, brute):
    change_health(Intent(gm), character_id=bea, value=-1, relative=False)
    shot = hit(Intent(gm, faces=(35, 4), dice=rolling(gm, *[1] * 9).dice), ada, bea, "t-gun")
    roster.confirm_death(Intent(gm), character_id=bea)
    assert health(gm, bea) == -5  # dead at minus Strength
    return shot


def test_a_death_goes_with_the_wound_that_caused_it(gm, bea, killing_shot):
    with pytest.raises(Entangled):
        undo(Intent(gm), entry_id=killing_shot.pk)
    undo(Intent(gm), entry_id=killing_shot.pk, reach=Reach.DEPENDANTS)
    assert not horror_figure(gm, bea).character.is_dead


def test_a_death_goes_when_the_wound_turns_out_lighter_and_returns_with_it(gm, bea, killing_shot):
    change(gm, killing_shot, values={DAMAGE: 1})
    assert not horror_figure(gm, bea).character.is_dead and "No longer happens" in told(gm, newest())
    undo(Intent(gm), entry_id=newest().pk)
    assert horror_figure(gm, bea).character.is_dead


def test_one_who_is_now_felled_earlier_no_longer_strikes(gm, player, teammate, ada, brute):
    change_health(Intent(gm), character_id=brute, value=3, relative=False)
    shot = hit(Intent(player, dice=rolling(gm, 35, 1, *[1] * 9).dice), ada, brute, "t-gun")
    end_turn(player), end_turn(teammate)
    moves.move(Intent(gm), character_id=brute, gait="crouch")  # it shares no row with the shot
    outcome = change(gm, shot, values={DAMAGE: 3}, preview=True).value
    assert any("is down" in str(each.reason) for each in outcome.dropped)


def test_an_edit_to_the_catalogue_does_not_slip_in_with_a_correction(gm, player, ada, bea, brute):
    shot = hit(rolling(player, 35, 2), ada, brute, "t-gun")
    HorrorItemFactory(key="t-lamp", name_en="Lamp", kind="clothing")
    items.add_item(Intent(gm), character_id=bea, key="t-lamp")
    HorrorItem.objects.filter(key="t-lamp").delete()
    change(gm, shot, values={DAMAGE: 3})
    assert "t-lamp" in [item.key for item in horror_figure(gm, bea).items]


def test_an_entry_that_kept_no_call_is_shown_as_lost_unless_it_set_other_values(gm, player, ada, brute):
    shot = hit(rolling(player, 35, 2), ada, brute, "t-gun")
    typed = change_health(Intent(gm), character_id=brute, value=-5).entry
    sheet.edit(Intent(gm), character_id=ada, key="name", value="Adah")
    Entry.objects.filter(number__gt=shot.number).update(call=None)
    assert [each.entry for each in change(gm, shot, values={DAMAGE: 3}, preview=True).value.dropped] == [
        typed
    ]
    change(gm, shot, values={DAMAGE: 3})
    assert (health(gm, brute), horror_figure(gm, ada).character.name) == (27, "Adah")


def test_fifty_dependants_are_replayed_and_one_more_offers_a_rewind(gm, player, ada, brute, client_of):
    shot = hit(rolling(player, 35, 2), ada, brute, "t-gun")
    for step in range(correction.MOST_REPLAYED):
        change_health(Intent(gm), character_id=brute, value=1 if step % 2 else -1)
    shot = change(gm, shot, values={DAMAGE: 3}).entry
    assert health(gm, brute) == 27
    change_health(Intent(gm), character_id=brute, value=-1)
    with pytest.raises(TooFarBack):
        change(gm, shot, values={DAMAGE: 4})
    form = {f"slot-{ATTACK}": 35, f"slot-{DAMAGE}": 4}
    page = client_of(gm, htmx=True).post(reverse("amend", args=["test", shot.pk]), form).text
    assert "Rewind to here" in page and reverse("undo", args=["test", shot.pk]) in page


def test_the_gm_first_sees_what_differs_and_gets_the_new_dice_that_were_shown(
    gm, player, teammate, ada, bea, brute, client_of
):
    miss = hit(rolling(player, 90), ada, brute, "t-gun")
    end_turn(player)
    hit(rolling(teammate, 20, 4), bea, brute, "t-gun")
    client, address = client_of(gm, htmx=True), reverse("amend", args=["test", miss.pk])
    form = {f"slot-{ATTACK}": 35}
    shown = client.post(address, form)
    assert "come out differently" in shown.text and health(gm, brute) == 26
    form |= {field.name: field.initial for field in shown.context["dice"]} | {"shown": shown.context["shown"]}
    assert "X-Prival-Done" in client.post(address, form)
    assert health(gm, brute) == 26 - form[f"slot-{DAMAGE}"]


def test_an_edited_post_has_its_dice_changed_and_keeps_its_edit(gm, player):
    post = publish(rolling(player, 2), text="I listen [[d6]]").entry
    posts.edit_post(Intent(player), entry_id=post.pk, text="I listen hard [[d6]]")
    talk.say(Intent(player), text="Well?")
    change(gm, post, values={"die-d6-1": 6})
    assert Post.objects.values_list("text", "totals", "author").get() == (
        "I listen hard [[d6]]",
        [6],
        player.user.pk,
    )
    assert standing(player).count("Well?") == 1


def test_a_correction_can_be_undone_after_the_campaign_has_moved(gm, brute, two_shots):
    change(gm, two_shots[0], values={DAMAGE: 3})
    export_campaign(gm, file := io.BytesIO())
    moved = viewer_for(gm.user, import_campaign(file, gm=gm.user, limits=BY_COMMAND).slug)
    foe = moved.campaign.characters.get(is_npc=True).pk
    assert health(moved, foe) == 23 and "24/30" not in told(moved)
    undo(Intent(moved), entry_id=moved.campaign.entries.get(kind="campaigns.correct").pk)
    assert health(moved, foe) == 24 and "24/30" in told(moved)


def test_dice_typed_after_a_preview_count(gm, ada, brute, client_of):
    gun = next(item.pk for item in horror_figure(gm, ada).items if item.key == "t-gun")
    client, address = client_of(gm, htmx=True), reverse("horror-attack", args=["test", ada, gun])
    form = {"target": brute, "situation": 0, "faces": "30 4"}
    shown = client.post(address, form | {"preview": 1})
    form |= {field.name: field.initial or "" for field in shown.context["slots"]}
    form["slots"] = re.search(r'name="slots" value="([^"]+)"', shown.text)[1]
    client.post(address, form | {"faces": "20 1"})
    assert health(gm, brute) == 29
