from django.urls import reverse

from campaigns.actions import talk
from campaigns.actions.undo import amend
from campaigns.engine import Intent
from campaigns.models import Entry
from campaigns.selectors.journal import cursor_for
from tests.helpers import rolling, told


def test_a_free_roll_shows_its_total_to_everyone(player, spectator):
    talk.roll(rolling(player, 2, 5), expression="2к6+3")
    assert told(spectator) == "2к6+3 = 10"


def test_a_hidden_roll_reaches_only_its_author_and_the_gm(gm, player, teammate):
    cursor = cursor_for(teammate)
    talk.roll(rolling(player, 4, hidden=True), expression="d6")
    assert told(gm) == told(player) == "d6 = 4"
    assert told(teammate) == ""
    assert cursor_for(teammate) == cursor


def test_a_whisper_reaches_only_its_two_ends(gm, player, teammate):
    talk.say(Intent(player), text="psst", whisper_to=teammate.user.pk)
    assert "psst" in told(teammate)
    assert "psst" in told(player)
    assert told(gm) == ""


def test_an_amended_roll_keeps_the_original_in_the_journal(gm, player):
    entry = talk.roll(rolling(player, 2, 5), expression="2d6").entry
    amend(rolling(gm), entry_id=entry.pk, values={"die-d6-1": 6})
    assert told(player).splitlines() == ["Amended by the GM: 2d6 = 7", "2d6 = 11", "2d6 = 7"]


def test_a_bad_roll_is_explained_beside_the_typed_text(player, client_of):
    response = client_of(player, htmx=True).post(reverse("post", args=["test"]), {"text": "2000d6"})
    assert response.status_code == 422
    assert "Roll 1 to 1000 dice at once." in response.text
    assert 'value="2000d6"' in response.text


def test_a_message_sent_twice_with_one_token_is_said_once(player, client_of):
    for _ in range(2):
        client_of(player).post(reverse("post", args=["test"]), {"text": "<b>hi</b>", "token": "t"})
    assert Entry.objects.count() == 1
    assert "&lt;b&gt;hi&lt;/b&gt;" in client_of(player).get(reverse("journal", args=["test"])).text
