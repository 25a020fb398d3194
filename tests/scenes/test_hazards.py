import pytest

from campaigns.engine import Intent, Refusal
from campaigns.selectors.journal import cursor_for, present
from campaigns.viewer import viewer_for
from characters.actions.items import add_item, place_item
from characters.by_post.actions import answer_roll, withdraw_roll
from characters.by_post.selectors import open_calls
from characters.models import RollCall
from characters.selectors import kept_figure
from combat.actions import line_up, turns
from rules.dice import RandomDice
from rules.scenes.areas import cells_of, holds
from rules.scenes.hazards import lay_field
from rules.scenes.plan import Plan
from rules.scenes.terrain import Terrain
from scenes.hazards.actions import remove_hazard, write_hazard
from scenes.models import Hazard
from scenes.play.walking import move
from scenes.preparing.actions import delete, duplicate
from scenes.selectors import view_for
from scenes.zone.probing import readings, throw_bolt
from tests.archives.test_campaigns import exported
from tests.archives.test_scenes import imported
from tests.helpers import rolling, told, undoes_whole
from tests.scenes.stages import enter, foes_of, scene, standing, walk
from tests.zone import item_of, stalker, stock

FIRE = {"type": "anomaly", "anomaly": {"harm": "fire", "category": "young"}, "difficulty": "normal"}


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


def lay(gm, place, *cells, spec=FIRE, **options):
    return write_hazard(Intent(gm), scene_id=place, spec=spec, cells=cells, **options).value


def yard(gm, *cells, foes=(), **options):
    place = scene(gm, foes=foes)
    lay(gm, place, *cells, **options)
    enter(gm, place)
    return place


def go(viewer, who, x, y, *faces):
    return move(rolling(viewer, *faces), character_id=who, x=x, y=y).entry


def shown(viewer, kind="anomaly"):
    return [cell for mark in view_for(viewer).marks if mark.kind == kind for cell in cells_of(mark.cells)]


def test_noticing_stops_the_walk_and_routes_then_go_round(gm, player, ash):
    yard(gm, (5, 3))
    assert shown(player) == []
    with undoes_whole(gm):
        go(player, ash, 9, 3, 6)
        assert (standing(player)[ash], shown(player)) == ((4, 3), [(5, 3)])
    go(player, ash, 9, 3)
    assert (standing(player)[ash], RollCall.objects.count()) == ((9, 3), 0)


def test_a_failure_to_notice_tells_nothing_and_is_rolled_once(gm, player, ash):
    yard(gm, (3, 4))
    xp, entry = kept_figure(gm, ash).sheet.xp, go(player, ash, 5, 3, 1)
    assert len(entry.slots) and "secret roll" in str(told(gm, entry))
    back = go(player, ash, 1, 3)
    assert (told(player, entry), back.slots, shown(player)) == (told(player, back), [], [])
    assert kept_figure(gm, ash).sheet.xp == xp and present(entry, player).step


def test_a_hidden_hazard_stirs_no_player(gm, player, ash):
    place = yard(gm, (9, 1), revealed=True)
    before = cursor_for(player)
    remove_hazard(Intent(gm), scene_id=place, hazard_id=lay(gm, place, (5, 5)))
    assert cursor_for(player) == before


@pytest.mark.parametrize(("faces", "cell", "hurt"), [((6,), (4, 3), False), ((1, 1, 1, 1), (5, 3), True)])
def test_the_player_rolls_to_escape_while_everyone_waits(gm, player, ash, faces, cell, hurt):
    yard(gm, (5, 3))
    go(player, ash, 9, 3, 1)
    [(call, what, odds)] = open_calls(player)
    assert (standing(player)[ash], shown(player)) == ((5, 3), [(5, 3)])
    assert "Anomaly" in str(what) and odds.endswith("%")
    with pytest.raises(Refusal, match="Someone is caught"):
        walk(player, ash, 1, 3)
    answer_roll(rolling(player, *faces), call_id=call.pk)
    assert (standing(player)[ash], kept_figure(gm, ash).health < 150) == (cell, hurt)
    walk(player, ash, 1, 3)


def test_the_gm_waives_the_roll(gm, player, ash):
    yard(gm, (2, 3), revealed=True)
    walk(player, ash, 2, 3)
    withdraw_roll(Intent(gm), call_id=RollCall.objects.get().pk)
    walk(player, ash, 4, 3)
    assert kept_figure(gm, ash).health == 150


def test_a_roll_goes_with_its_hazard(gm, player, ash):
    place = yard(gm, (2, 3))
    walk(player, ash, 2, 3)
    with undoes_whole(gm):
        remove_hazard(Intent(gm), scene_id=place, hazard_id=Hazard.objects.get().pk)
        assert open_calls(player) == []


def test_in_a_fight_the_turn_waits_for_the_roll(gm, player, ash):
    [foe] = foes_of(yard(gm, (2, 3), foes=[(10, 3)]))
    line_up.join(rolling(gm, 6, 1), character_ids=[ash, foe], creatures=[], hidden=False)
    walk(player, ash, 2, 3)
    with pytest.raises(Refusal, match="Someone is caught"):
        turns.end_turn(Intent(player), character_id=ash, round=1)
    answer_roll(rolling(player, 6), call_id=RollCall.objects.get().pk)
    turns.end_turn(Intent(player), character_id=ash, round=1)


def test_a_copy_of_a_scene_has_its_hazards_and_none_of_its_rolls(gm, player, ash):
    place = yard(gm, (3, 3))
    go(player, ash, 3, 3, 1)
    copy = duplicate(Intent(gm), scene_id=place).value
    assert (Hazard.objects.filter(scene=copy).count(), RollCall.objects.count()) == (1, 1)
    delete(Intent(gm), scene_id=place)
    assert (Hazard.objects.count(), RollCall.objects.count()) == (1, 0)


def test_a_waiting_roll_moves_to_another_site(gm, player, ash, outsider):
    yard(gm, (3, 3))
    throw_bolt(Intent(player), character_id=ash, x=1, y=0)
    go(player, ash, 3, 3, 1)
    keeper = viewer_for(outsider, imported(outsider, exported(gm)).slug)
    [(call, _what, _odds)] = open_calls(keeper)
    answer_roll(rolling(keeper, 6), call_id=call.pk)
    assert (list(standing(keeper).values()), shown(keeper, "bolt")) == ([(2, 3)], [(1, 0)])


def test_a_hot_spot_gives_its_dose_at_once(gm, player, ash):
    yard(gm, (2, 3), spec={"type": "hot_spot", "amount": 100, "difficulty": "normal"})
    walk(player, ash, 2, 3)
    assert (kept_figure(gm, ash).vitals.radiation, RollCall.objects.count()) == (85, 0)  # 5 × 3% is resisted


def test_a_foe_goes_round_unless_sent_in_and_a_trap_goes_off_once(gm, ash):
    trap = {"type": "zone_trap", "amount": 5, "harm": "blast", "difficulty": "normal"}
    [foe] = foes_of(yard(gm, (8, 3), spec=trap, foes=[(10, 3)]))
    health = kept_figure(gm, foe).health
    go(gm, foe, 6, 3)
    go(gm, foe, 8, 3, 1, 1, 1, 1)
    assert kept_figure(gm, foe).health < health and not Hazard.objects.exists()


def test_a_bolt_flies_six_cells_and_reveals_the_first_anomaly(gm, player, ash):
    place = yard(gm, (8, 3))
    throw_bolt(Intent(player), character_id=ash, x=11, y=3)
    assert (shown(player, "bolt"), shown(player)) == ([(7, 3)], [])
    lay(gm, place, (4, 3))
    lay(gm, place, (6, 3))
    throw_bolt(Intent(player), character_id=ash, x=11, y=3)
    assert (shown(player, "bolt"), shown(player)) == ([(4, 3)], [(4, 3)])


def test_a_detector_in_hand_tells_the_distance_within_its_range(gm, player, ash):
    def reading():
        return [str(each.label) for each in readings(view_for(player), kept_figure(player, ash))]

    yard(gm, (5, 3))
    add_item(Intent(gm), character_id=ash, key=stock("detector", kind="tools", detects_anomalies=3).key)
    assert reading() == []
    place_item(Intent(player), character_id=ash, item_id=item_of(gm, ash, "detector").pk, place="wielded")
    assert reading() == ["Detector: silent"]
    walk(player, ash, 2, 1)
    assert reading() == ["Detector: 3 cells"]


@pytest.mark.parametrize("threat", [1, 5])
def test_a_field_always_has_a_way_through(threat):
    for seed in range(40):
        field = lay_field(threat, RandomDice(seed))
        taken = {cell for patch in field.patches for cell in cells_of(patch)}
        reached = Terrain(Plan(field.size, [], {})).reachable(field.entrance, 999, taken)
        assert len(field.patches) == 12 + 2 * threat and any(holds(field.far_side, cell) for cell in reached)
