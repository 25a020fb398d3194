"""Every roll shows its chance first."""

from django.urls import reverse

from campaigns.engine import Intent
from characters.by_post.actions import ask_roll
from characters.horror.actions.mind import shock
from tests.factories import HorrorEncounterFactory
from tests.horror import investigator
from tests.maps import camp, place
from tests.odds import odds_in, odds_of_calls
from world.horror.models import HorrorEncounter


def test_a_full_skill_still_fails_on_a_hundred(gm, player, client_of):
    ida, client = investigator(gm, player, strength=10), client_of(player)
    assert "Strength, Chance 99" in client.get(reverse("sheet", args=["test", ida])).text
    dialog = client.get(reverse("horror-check", args=["test", ida, "strength"])).text
    assert "+30 → 99%" in dialog and "−10 → 90%" in dialog


def test_a_call_keeps_a_secret_stage_of_madness_out_of_the_players_chance(gm, player, client_of):
    ida = investigator(gm, player, skills={"medicine": 50})
    shock(Intent(gm), character_ids=[ida], change=-9, secret=True)  # madness 7 of 20: one stage, −5
    asked = {"character_ids": [ida], "check_key": "medicine", "situation": 10}
    assert odds_in(client_of(gm), "ask-roll", **asked) == ["55%"]
    ask_roll(Intent(gm), **asked)
    assert (odds_of_calls(client_of(gm)), odds_of_calls(client_of(player))) == (["55%"], ["60%"])


def test_the_gms_damage_shows_each_chance_against_bleeding(gm, client_of):
    ids = [investigator(gm, strength=7), investigator(gm, name="Joan", strength=3)]
    assert odds_in(client_of(gm), "horror-hurt", character_ids=ids) == ["70%", "30%"]


def test_encounters_follow_the_weights_of_the_table(gm, client_of):
    HorrorEncounter.objects.all().delete()
    HorrorEncounterFactory(name_en="Hounds", kind="enemy", weight=1)
    HorrorEncounterFactory(name_en="Silence", kind="nothing", weight=3)
    ida, client = investigator(gm), client_of(gm)
    camp(gm, ida)
    assert odds_in(client, "roll-encounter", characters=ida) == ["75%", "25%"]
    two_rolls = {"characters": ida, "points": place(gm, "Mill", 1000), "every": 3600}
    assert odds_in(client, "travel", **two_rolls) == ["44%"]  # 1 − 9/16
