import re

import pytest
from django.test import Client

from campaigns.actions.tokens import MOST_TOKENS, issue_token
from campaigns.models import ApiToken, Membership, User
from tests.bots import ROOT, bot_of, send

PAGE = "/accounts/tokens/"
CAMPAIGN = f"{ROOT}/campaigns/test"


def test_a_token_is_shown_once_stored_hashed_and_dies_when_revoked(player, client_of):
    browser = client_of(player)
    assert PAGE in browser.get("/accounts/profile/").text
    made = browser.post(PAGE, {"name": "Dice bot"})
    secret = re.search(r'value="(prival_[^"]+)"', made.text)[1]
    assert "no-store" in made["Cache-Control"]
    assert secret not in browser.get(PAGE).text + str(list(ApiToken.objects.values()))
    bot = Client(headers={"Authorization": f"Bearer {secret}"})
    assert bot.get(CAMPAIGN).json()["role"] == "player"
    browser.post(f"{PAGE}revoke/", {"id": ApiToken.objects.get().pk})
    assert bot.get(CAMPAIGN).status_code == 401


def test_nobody_revokes_anothers_token(gm, player, client_of):
    bot = bot_of(player)
    assert client_of(gm).post(f"{PAGE}revoke/", {"id": ApiToken.objects.get().pk}).status_code == 404
    assert bot.get(CAMPAIGN).status_code == 200


def test_an_account_holds_only_so_many_tokens(player, client_of):
    for _ in range(MOST_TOKENS):
        issue_token(player.user, name="bot")
    assert "Revoke one first" in client_of(player).post(PAGE, {"name": "more"}).text
    assert ApiToken.objects.count() == MOST_TOKENS


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer ", "Bearer wrong", "Bearer é\0", "Basic eDp4"])
def test_a_session_cookie_does_not_open_the_api(gm, client_of, header):
    answer = client_of(gm).get(CAMPAIGN, headers={"Authorization": header})
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")


def test_a_token_does_not_open_the_pages(gm):
    assert bot_of(gm).get(PAGE).status_code == 302


def test_a_removed_member_sees_what_an_outsider_does(player):
    bot = bot_of(player)
    Membership.objects.filter(user=player.user).delete()
    assert bot.get(f"{ROOT}/campaigns").json() == []
    assert send(bot, "messages", text="hello").status_code == 404
    assert bot.get(CAMPAIGN).json() == bot.get(f"{ROOT}/campaigns/no-such").json()


def test_deactivating_an_account_or_changing_its_password_ends_its_tokens(player, teammate):
    bots = [bot_of(player), bot_of(teammate)]
    User.objects.filter(pk=player.user.pk).update(is_active=False)
    teammate.user.set_password("another")
    teammate.user.save()
    assert [bot.get(CAMPAIGN).status_code for bot in bots] == [401, 401]
