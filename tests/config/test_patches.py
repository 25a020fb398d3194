"""What a stream tells an open page."""

import json
from random import Random
from urllib.parse import urlencode

import pytest
from django.test import Client

from campaigns.actions import members
from campaigns.actions.talk import roll, say
from campaigns.engine import Intent
from campaigns.models import Role
from campaigns.updates.regions import regions_in, topics_of
from campaigns.updates.splices import splices
from config.patches import pages_named
from tests.screens import Screen, spliced


def test_splices_rebuild_the_text_whatever_was_changed():
    random = Random(1)
    words = ["<p class='line'>", "</p>", "Галка", "Гайка", "здоровье −3", "🎲", "🎯", "a", " " * 30]
    for _ in range(300):
        old = random.choices(words, k=random.randrange(80))
        new = old.copy()
        for _edit in range(random.randrange(6)):
            at = random.randint(0, len(new))
            new[at : at + random.randrange(4)] = random.choices(words, k=random.randrange(4))
        before, after = "".join(old).encode(), "".join(new).encode()
        assert spliced(before, splices(before, after)) == after


def test_a_new_row_costs_only_what_is_new_in_it():
    rows = [f'<article class="entry private" id="e{n:016}"><p>Строка {n}</p></article>' for n in range(50)]
    before, after = ("".join(shown[::-1]).encode() for shown in (rows[:-1], rows[1:]))

    assert len(json.dumps(splices(before, after))) < 100


def test_regions_are_the_outermost_marked_elements_and_follow_their_inner_ones_too():
    inner = b'<div id="b" data-live="journal"><div></div></div>'
    outer = b'<div class="x"\nid="a" data-live="fight clock">' + inner + b"</div>"
    last = b'<ul data-id="no" data-live="notes" id="c"></ul>'
    html = b'<div><p id="p">data-live="said"</p>' + outer + b"</div>" + last

    assert list(regions_in(html)) == [("a", outer), ("c", last)]
    assert topics_of(outer) == {"fight", "clock", "journal"}


@pytest.mark.parametrize(
    "named",
    ["", "[]", '["1", 1, "ru", "/admin/"]', '["1", 1, "ru\\r\\n", "/c/x/"]', '["1", 1, "ru", "/c/я/"]'],
)
def test_a_page_that_makes_no_sense_is_not_followed(named):
    assert pages_named({"headers": [], "query_string": urlencode({"page": named}).encode()}) == []


def test_a_patch_takes_the_middleware_only_once_and_still_follows_a_change_of_role(gm, teammate, monkeypatch):
    members.change_role(gm, user_id=teammate.user.pk, role=Role.CO_GM)
    client = Client()
    client.force_login(teammate.user)
    screen = Screen(client, gm.campaign, "table")
    monkeypatch.setattr(client, "get", None)

    roll(Intent(gm, hidden=True), expression="1d6", comment="for the GMs")
    assert "for the GMs" in str(screen.patch({"journal"}))

    members.change_role(gm, user_id=teammate.user.pk, role=Role.PLAYER)
    assert screen.patch(None) is None  # the GM's regions are gone
    told = str(screen.patch(None))
    assert "journal" in told and "for the GMs" not in told


@pytest.mark.parametrize("loss", ["seat", "session", "password", "account"])
def test_whoever_has_lost_their_access_gets_no_patch(gm, player, loss):
    client = Client()
    client.force_login(player.user)
    screen = Screen(client, gm.campaign, "table")
    say(Intent(gm), text="before")
    assert "before" in str(screen.patch({"journal"}))

    if loss == "seat":
        members.remove_member(gm, user_id=player.user.pk, revoke_invitations=False)
    elif loss == "session":
        client.session.delete()
    else:
        player.user.is_active = loss != "account"
        player.user.password += "-changed" * (loss == "password")
        player.user.save()
    say(Intent(gm), text="after")

    assert screen.patch({"journal"}) is None
