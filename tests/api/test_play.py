import pytest

from campaigns.engine import Intent
from campaigns.engine.lock import next_revision
from campaigns.models import HouseRules
from characters.actions import roster
from tests.bots import bot_of, errors_of, read, send, text_of
from tests.factories import CampaignFactory
from tests.helpers import undoes_whole
from tests.horror_fights import BRUTE, fighter
from tests.zone import join, stalker


def by(key, rows):
    return {row[key]: row for row in rows}


class TestZone:
    @pytest.fixture
    def ash(self, gm, player):
        return stalker(gm, player, carrying=["t-pistol", "t-rounds"])

    @pytest.fixture
    def thug(self, gm, ash):
        return join(gm, ash, foes=1, faces=(6, 6, 6, 1, 1, 1))[0]

    def test_a_repeat_that_finds_its_character_gone_gets_the_first_answer(self, gm, teammate, ash):
        bot, url, token = bot_of(gm), f"characters/{ash}/health", {"X-Request-Token": "one"}
        first = send(bot, url, token, change=40, absolute=True)
        roster.delete(Intent(gm), character_id=ash)
        again = send(bot, f"{url}/", token, absolute=True, change=40)
        assert (again.status_code, again.json()) == (200, first.json())
        assert send(bot, url, token, change=41, absolute=True).status_code == 404
        assert send(bot, url, {"X-Request-Token": "two"}, change=40, absolute=True).status_code == 404
        assert send(bot_of(teammate), url, token, change=40, absolute=True).status_code == 404

    def test_health_changes_by_an_amount_or_to_one(self, gm, player, ash):
        bot = bot_of(player)
        with undoes_whole(gm):
            assert "now 138/150" in text_of(send(bot, f"characters/{ash}/health", change=-12))
        assert "now 40/150" in text_of(send(bot, f"characters/{ash}/health", change=40, absolute=True))
        assert read(bot, f"characters/{ash}")["health"] == 40

    def test_a_check_takes_the_keys_and_options_that_the_sheet_lists(self, gm, player, ash):
        sheet = read(bot_of(player), f"characters/{ash}")
        assert by("key", sheet["checks"])["skill-stealth"]["modifier"] == -1
        assert by("name", sheet["check_options"])["difficulty"]["default"] == "normal"
        body = {"key": "skill-stealth", "options": {"situation": 3}, "faces": [4]}
        rolled = send(bot_of(gm), f"characters/{ash}/checks", **body)
        assert rolled.json()["entry"]["lines"][0]["dice"] == [[6, 4]]
        assert "= 6" in text_of(rolled)  # 4 − 1 + 3

    @pytest.mark.parametrize(
        ("body", "field"),
        [
            ({"key": "skill-flying"}, "key"),
            ({"faces": [6, 6, 6]}, "faces"),
            ({"options": {"situation": 21}}, "options.situation"),
            ({"options": {"asked": "no"}}, "options.asked"),
            ({"options": {"faces": "6 6 6"}}, "options.faces"),
        ],
    )
    def test_a_players_check_is_refused_by_field(self, player, ash, body, field):
        answer = send(bot_of(player), f"characters/{ash}/checks", **{"key": "skill-stealth", **body})
        assert list(errors_of(answer)) == [field]

    def test_a_turn_is_one_attack_and_ends_once(self, gm, player, ash, thug):
        bot, me = bot_of(player), f"characters/{ash}"
        sheet = read(bot, me)
        shot = {"weapon": by("name", sheet["attacks"])["t-pistol"]["weapon"], "target": sheet["targets"][0]}
        assert list(errors_of(send(bot, f"{me}/attacks", **shot, hidden=True))) == ["hidden"]
        with undoes_whole(gm):
            assert "Thug" in text_of(send(bot, f"{me}/attacks", **shot))
        assert by("name", read(bot, me)["attacks"])["t-pistol"]["rounds"] == 7
        assert send(bot, f"{me}/attacks", **shot).status_code == 409
        assert [send(bot, f"{me}/end-turn", round=1).status_code for _ in range(2)] == [200, 409]
        [current] = [row["character"] for row in read(bot, "fight")["order"] if row["current"]]
        assert (current["id"], current["health"]) == (thug, None)

    def test_an_action_that_the_gm_must_approve_waits(self, player, ash):
        HouseRules._base_manager.update(values={"gm_approves": True})
        next_revision(player.campaign)
        assert send(bot_of(player), f"characters/{ash}/checks", key="stat-strength").json()["waiting"]

    def test_without_a_fight_the_order_is_empty(self, player):
        assert read(bot_of(player), "fight") == {"round": None, "order": []}


class TestHorror:
    @pytest.fixture
    def campaign(self, db):
        return CampaignFactory(system="horror")

    @pytest.fixture
    def ada(self, gm, player):
        return fighter(gm, player, holding=["t-gun"], carrying=["t-bomb"])

    def test_a_check_is_rolled_against_the_sheets_chance(self, gm, ada):
        bot = bot_of(gm)
        assert by("key", read(bot, f"characters/{ada}")["checks"])["medicine"]["value"] == 50
        rolled = send(bot, f"characters/{ada}/checks", key="medicine", options={"situation": -20}, faces=[31])
        assert "31 > 30" in text_of(rolled)

    def test_a_shot_hurts_and_a_die_that_cannot_be_is_named(self, gm, ada):
        [brute], bot = join(gm, ada, foes=1, faces=(10, 1), creature=BRUTE), bot_of(gm)
        gun, _fist = read(bot, f"characters/{ada}")["attacks"]
        url, shot = f"characters/{ada}/attacks", {"weapon": gun["weapon"], "target": brute}
        assert list(errors_of(send(bot, url, **shot, faces=[101]), 409)) == ["faces"]
        assert "40 ≤ 40" in text_of(send(bot, url, **shot, faces=[40, 4]))  # 50, −10 for Agility 7
        assert by("id", read(bot, "characters"))[brute]["health"] == 26
