import pytest
from django.urls import reverse

from campaigns.actions.time import set_date
from campaigns.engine import Intent, Refusal, action
from campaigns.engine.clock import HOUR
from characters.zone.selectors import zone_figure
from tests.factories import ZoneVehicleFactory
from tests.hazards import cut, set_vitals
from tests.helpers import rolling, told, undoes_whole
from tests.maps import camp, now, place, road, where
from tests.zone import join, stalker
from world.encounters.actions import dismiss
from world.map.actions import reshape, set_scale
from world.map.whereabouts import put
from world.models import Journey, Meeting, Place
from world.travel.actions import HALFWAY, give_up, go_on, set_out
from world.travel.selectors import journeys

GM_CHOICE, MESSAGE = 12, 7


@pytest.fixture
def ash(gm, player):
    pk = stalker(gm, player)
    camp(gm, pk)
    return pk


def test_a_walk_moves_the_party_and_the_clock_and_discovers_its_stops_in_one_undo(gm, ash):
    well, town, start = place(gm, "Well", 800, hidden=True), place(gm, "Town", 2000, hidden=True), now()
    with undoes_whole(gm):
        set_out(rolling(gm), character_ids=[ash], stops=[well, town])
    assert (where(ash), now() - start) == ((2000, 0, town), 5 * HOUR)
    assert not Place.objects.filter(hidden=True).exists()
    assert not Journey.objects.exists()


def test_the_dialog_shows_distance_and_time_by_vehicle_along_known_roads_only(gm, ash, client_of):
    ZoneVehicleFactory(key="t-car", name_en="Car", road_speed=60, rough_speed=10)
    road(gm, [0, 0], [3000, 0])
    road(gm, [3000, 0], [3000, 4000], hidden=True)
    query = {"estimate": 1, "characters": ash, "points": "3000,4000", "vehicle": "t-car", "by_road": "on"}
    answer = client_of(gm).get(
        reverse("travel", args=[gm.campaign.slug]), query, headers={"Accept-Language": "en"}
    )
    assert "70 km · 4 h 30 min" in answer.text


def test_a_journey_past_the_end_of_the_calendar_is_still_measured(gm, ash, client_of):
    set_date(Intent(gm), moment="9998-12-31T00:00")
    set_scale(Intent(gm), metres=50_000_000)
    query = {"estimate": 1, "characters": ash, "points": "10000,0"}
    answer = client_of(gm).get(reverse("travel", args=[gm.campaign.slug]), query)
    assert "781 d 4 h" in answer.text  # 50,000 km at 4 km/h, and 781 nights


def test_an_encounter_interrupts_the_journey_which_goes_on_afterwards(gm, ash):
    town, start = place(gm, "Town", 2000, threat=3), now()
    with undoes_whole(gm):
        # Without a PDA the message at two hours is no encounter.
        set_out(rolling(gm, MESSAGE, GM_CHOICE), character_ids=[ash], stops=[town], every=2 * HOUR)
    assert (where(ash), now() - start, Meeting.objects.get().threat) == ((1600, 0, None), 4 * HOUR, 3)
    with pytest.raises(Refusal, match="encounter is waiting"):
        go_on(rolling(gm), journey_id=Journey.objects.get().pk)
    dismiss(Intent(gm), encounter_id=Meeting.objects.get().pk)
    go_on(rolling(gm), journey_id=Journey.objects.get().pk)
    assert (where(ash), now() - start) == ((2000, 0, town), 5 * HOUR)


def test_a_player_is_not_shown_the_way_to_an_undiscovered_place(gm, player, ash):
    set_out(
        rolling(gm, GM_CHOICE),
        character_ids=[ash],
        stops=[place(gm, "Lab", 2000, hidden=True)],
        every=HALFWAY,
    )
    [seen], [whole] = journeys(player), journeys(gm)
    assert (seen.goal, seen.ahead, seen.metres_left, seen.metres) == ("", [], 0, 10_000)
    assert (whole.goal, whole.ahead) == ("Lab", [[1000, 0], [2000, 0]])
    assert "Lab" not in told(player)
    assert "Random encounter" not in told(player)
    with undoes_whole(gm):
        give_up(Intent(gm), journey_id=whole.id)


def test_a_party_can_split_and_then_cannot_set_out_as_one(gm, ash):
    birch = stalker(gm, name="Birch")
    set_out(rolling(gm), character_ids=[ash, birch], stops=[[100, 0]])
    set_out(rolling(gm), character_ids=[birch], stops=[[500, 0]])
    assert (where(ash), where(birch)) == ((100, 0, None), (500, 0, None))
    with pytest.raises(Refusal, match="different places"):
        set_out(rolling(gm), character_ids=[ash, birch], stops=[[900, 0]])


def test_nobody_walks_out_of_a_fight(gm, ash):
    join(gm, ash, faces=[1, 2], foes=1)
    with pytest.raises(Refusal, match="in a fight"):
        set_out(rolling(gm), character_ids=[ash], stops=[[900, 0]])


def test_a_journey_stops_short_of_a_death_and_meets_nothing(gm, ash):
    cut(gm, ash)
    set_vitals(gm, ash, health=10)
    start = now()
    set_out(rolling(gm, GM_CHOICE), character_ids=[ash], stops=[[2000, 0]], every=HOUR)
    assert zone_figure(gm, ash).health > 0
    assert Journey.objects.get().elapsed == now() - start < 60
    assert not Meeting.objects.exists()


@pytest.mark.parametrize(
    ("km", "forced", "hours", "healed"),
    [(64, False, 16, 3), (68, False, 25, 5), (200, False, 74, 15), (200, True, 50, 10)],
)
def test_a_long_walk_sleeps_unless_forced_and_heals_5_a_day(gm, ash, km, forced, hours, healed):
    set_scale(Intent(gm), metres=1_000_000)
    set_vitals(gm, ash, health=10, mental=1)
    start = now()
    with undoes_whole(gm):
        set_out(rolling(gm), character_ids=[ash], stops=[[km * 10, 0]], forced=forced)
    figure = zone_figure(gm, ash)
    assert (now() - start, figure.health) == (hours * HOUR, 10 + healed)
    assert (figure.vitals.mental > 1) == (hours != km // 4)


def test_a_journey_in_pieces_ends_as_in_one_step_and_estimates_count_sleep(gm, ash, client_of):
    set_scale(Intent(gm), metres=1_000_000)
    set_vitals(gm, ash, health=10)
    query, start = {"estimate": 1, "characters": ash, "points": "2000,0"}, now()
    assert "200 km · 3 d 2 h" in client_of(gm).get(reverse("travel", args=[gm.campaign.slug]), query).text
    set_out(rolling(gm, GM_CHOICE), character_ids=[ash], stops=[[2000, 0]], every=8 * HOUR)
    while cards := journeys(gm):
        assert now() - start + cards[0].seconds_left == 74 * HOUR
        dismiss(Intent(gm), encounter_id=Meeting.objects.get().pk)
        go_on(rolling(gm, GM_CHOICE), journey_id=cards[0].id)
    assert (now() - start, zone_figure(gm, ash).health) == (74 * HOUR, 25)


@action("test.forget_way")
def forget_way(act):
    journey = Journey.objects.get()
    journey.way, journey.every = {}, 0
    journey.save()


@pytest.mark.parametrize("stores_its_way", [True, False])
def test_a_destination_moved_during_a_halt_is_measured_again(gm, ash, stores_its_way):
    town, start = place(gm, "Town", 2000), now()
    set_out(rolling(gm, GM_CHOICE), character_ids=[ash], stops=[town], every=HALFWAY)
    dismiss(Intent(gm), encounter_id=Meeting.objects.get().pk)
    if not stores_its_way:
        forget_way(Intent(gm))
    assert journeys(gm)[0].metres_left == 10_000
    reshape(Intent(gm), feature_id=town, points=[[4000, 4000]])
    [card] = journeys(gm)
    assert (card.goal, card.metres_left) == ("Town", 50_000)
    with undoes_whole(gm):
        go_on(rolling(gm), journey_id=card.id)
    assert (where(ash), now() - start) == ((4000, 4000, town), 15 * HOUR)


@pytest.mark.parametrize(("around", "minutes"), [(False, 300), (True, 335)])  # 6.3 km round, for 4 across
def test_a_journey_halts_at_a_hidden_hazard_and_goes_through_or_round(gm, player, ash, around, minutes):
    hazard = {"type": "hot-spot", "answers": {"amount": 5}}
    place(gm, "Pit", 1000, 1000, radius=200, hidden=True, hazard=hazard)
    place(gm, "Dump", 0, 1500, radius=200, hazard=hazard)
    start, town = place(gm, "Start", 0, 1000), place(gm, "Town", 2000, 1000)
    put(Intent(gm), character_ids=[ash], place_id=start)
    began = now()
    set_out(rolling(gm), character_ids=[ash], stops=[town])
    [card] = journeys(gm)
    assert (where(ash), card.hazard.name) == ((800, 1000, None), "Pit") and ash in card.hazard.apply
    with undoes_whole(gm):
        assert journeys(player)[0].hazard is None
        go_on(rolling(gm), journey_id=card.id, around=around)
    assert where(ash) == (2000, 1000, town) and "Pit" not in told(player)
    assert (now() - began) / 60 == pytest.approx(minutes, abs=3)
