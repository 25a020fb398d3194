import pytest

from campaigns.actions.time import pass_time
from campaigns.actions.undo import Reach, undo
from campaigns.engine import Intent, Refusal
from campaigns.engine.clock import DAY, HOUR, MINUTE
from characters.horror.actions import aid, mind
from characters.horror.models import HorrorBodyPart
from characters.horror.selectors import horror_figure
from combat.horror.actions.aid import treat
from rules.horror.checks import chance_of
from rules.horror.terms import Skill
from tests.helpers import game_state, rolling, told, undoes_whole
from tests.horror import carry, investigator, scales


def hit(gm, character_id, damage, *faces, **options):
    aid.hurt(rolling(gm, *faces), character_ids=[character_id], damage=str(damage), **options)
    return horror_figure(gm, character_id)


def test_a_wound_hinders_what_its_table_says_and_does_not_stack(gm, ida):
    HorrorBodyPart.objects.update_or_create(location="head", defaults={"modifiers": {"check.medicine": -20}})
    with undoes_whole(gm):
        hit(gm, ida, 10, 1, 50)
    figure = hit(gm, ida, 1, 1)
    assert (figure.health, figure.bleeding, chance_of(figure.body, Skill.MEDICINE).total) == (4, False, 40)


def test_unconscious_at_0_and_dying_at_minus_strength(gm, player, ida):
    figure = hit(gm, ida, 19, 2, 1)
    assert (figure.is_down, figure.is_dying, "loses consciousness" in told(player)) == (True, False, True)
    assert hit(gm, ida, 1, 2).is_dying
    assert "Death waits" in told(player)


def test_bleeding_takes_a_point_each_quarter_hour_and_the_clock_stops_short_of_death(gm, ida):
    hit(gm, ida, 1, 51, sharp=True)
    pass_time(Intent(gm), seconds=44 * MINUTE)
    assert horror_figure(gm, ida).health == 12
    passed = pass_time(Intent(gm), seconds=DAY, sleep=True).value
    assert (passed, horror_figure(gm, ida).health) == (19 * 15 * MINUTE - 44 * MINUTE - 1, -4)


def test_first_aid_stops_bleeding_heals_once_and_clears_a_wound_above_strength(gm, player, ida):
    hit(gm, ida, 11, 7, 99)
    treat(rolling(player, 61), character_id=ida, target_id=ida)
    assert horror_figure(gm, ida).bleeding
    with undoes_whole(gm):
        treat(rolling(player, 30, 1), character_id=ida, target_id=ida)
    figure = horror_figure(gm, ida)
    assert (figure.bleeding, figure.health, len(figure.conditions)) == (False, 5, 1)
    with pytest.raises(Refusal, match="no more now"):
        treat(rolling(player, 30, 4), character_id=ida, target_id=ida)
    pass_time(Intent(gm), seconds=8 * HOUR, sleep=True)
    treat(rolling(player, 30), character_id=ida, target_id=ida)
    figure = horror_figure(gm, ida)
    assert (figure.health, figure.conditions) == (6, [])


def test_a_spell_survives_a_move_within_its_band_and_fires_once(gm, ida):
    mind.shock(Intent(gm), character_ids=[ida], change=-3)
    pass_time(Intent(gm), seconds=2 * HOUR)
    mind.shock(Intent(gm), character_ids=[ida], change=-1)
    pass_time(Intent(gm), seconds=HOUR)
    assert scales(gm, ida) == (1, 0)
    pass_time(Intent(gm), seconds=1)
    assert scales(gm, ida) == (1, 1)
    pass_time(Intent(gm), seconds=DAY)
    assert scales(gm, ida) == (1, 1)


@pytest.mark.parametrize(
    ("pieces", "sleep"), [([7, 893, 2 * HOUR, HOUR + 5], False), ([DAY, 2 * DAY, DAY], True)]
)
def test_time_in_pieces_equals_time_in_one_step(gm, ida, pieces, sleep):
    calm = investigator(gm, name="Otto")
    hit(gm, ida, 3, 1 if sleep else 99, sharp=True)
    mind.shock(Intent(gm), character_ids=[ida, calm], change=-6)
    mind.shock(Intent(gm), character_ids=[calm], change=9)
    whole = pass_time(Intent(gm), seconds=sum(pieces), sleep=sleep).entry
    state = game_state()
    undo(Intent(gm), entry_id=whole.pk, reach=Reach.EVERYTHING)
    for seconds in pieces:
        pass_time(Intent(gm), seconds=seconds, sleep=sleep)
    assert game_state() == state
    assert (scales(gm, ida), scales(gm, calm)) == (((4, 5), (5, 3)) if sleep else ((0, 5), (9, 4)))


def test_a_bandage_stops_a_friends_bleeding_and_is_not_wasted_on_the_unhurt(gm, player, ida):
    otto = investigator(gm, name="Otto")
    bandage = carry(gm, ida, "t-bandage", kind="medicine", stops_bleeding=True)
    hit(gm, otto, 1, 99, sharp=True)
    with pytest.raises(Refusal, match="do nothing"):
        aid.dose(Intent(player), character_id=ida, item_id=bandage.pk)
    aid.dose(Intent(player), character_id=ida, item_id=bandage.pk, target_id=otto)
    assert not horror_figure(gm, otto).bleeding
