"""Every route, as everyone who is not the GM, finds no «Тайна:» and no write that is not theirs.

Addresses come from following the GM's and the players' links through the demo. A route that this
cannot reach fails the test: give the demo something that links to it, or add its arguments to
`known_arguments` in walking.py. A route is taken to be the GM's alone, and must look missing to the
rest, until it is listed below.
"""

from itertools import product
from urllib.parse import urlsplit

import pytest
from django.urls import resolve, reverse

from campaigns.models import Campaign, Change, User
from characters.models import Character
from demo.demos import DEMOS
from rules.games import GAMES
from tests.visiting import SECRET, Visitor, visit
from tests.walking import Page, all_routes, arguments_of, fill, logged_in

pytestmark = pytest.mark.usefixtures("demo", "still_accounts")

# Routes that any member may open. Those with a `character_id` need no listing: they are open for one's own.
FOR_MEMBERS = {
    "clues",
    "clue",
    "board",
    "table",
    "cursor",
    "screen",
    "my-turn",
    "journal",
    "mark-read",
    "speaker-face",
    "news",
    "screen-news",
    "shown",
    "mark-seen",
    "mark-heard",
    "export-journal",
    "notes",
    "note",
    "note-picture",
    "picture",
    "small-picture",
    "enlarged",
    "search",
    "about-item",
    "catalogue",
    "catalogue-section",
    "catalogue-card",
    "characters",
    "members",
    "rules",
    "calculators",
    "map",
    "map-tile",
    "map-places",
    "place-more",
    "scene-tile",
    "scene-picture",
    "screen-scene-tile",
    "screen-scene-picture",
    "leave_campaign",
    "world",
    "traders",
    "factions",
    "sessions",
    "session",
    "session-calendar",
    "tables",
    "random-table",
    "people",
    "person",
}
FOR_PLAYERS = {
    "share-clue",
    *(f"board-{deed}" for deed in ("hang", "move", "tie", "cut", "take-down")),
    *("board-new-memo", "board-memo", "board-delete-memo"),
    "take-character",
    "scene-spot",
    "scene-move",
    "scene-approach",
    "scene-door",
    "scene-ping",
    "bring-character",
    "post",
    "write-post",
    "edit-post",
    "withdraw-entry",
    "save-draft",
    "preview-post",
    "answer-roll",
    "new-note",
    "edit-note",
    "tick-task",
    "delete-note",
    "answer_request",
    "accept-quest",
    "answer-session",
    "greeting",
    "roll-table",
    "zone-new",
    "map-add-marker",
    "map-edit",
    "map-reshape",
    "map-remove",
    "horror-new",
    "own-items",
    "edit-own-item",
    "remove-own-item",
    "zone-import",
}
# What a spectator may change: only their own place.
SPECTATOR_WRITES = {"mark-read", "mark-seen", "mark-heard", "leave_campaign"}
# Routes through which a player's character acts on another character.
ACTS_ON_OTHERS = {
    "zone-attack",
    "horror-attack",
    "horror-dose",
    "horror-treat",
    "horror-throw",
    "zone-treat",
    "move-item",
    "give-money",
    "confirm-swap",
    "cancel-swap",
    "swap-offer",
    "open-swap",
    "end-turn",
}
# What anyone logged in may write outside a campaign: their own account and their own new campaign.
OWN_WRITES = {"api_tokens", "profile", "new_campaign", "password_change"}
PLAIN_AND_HTMX = ({}, {"HX-Request": "true"})


def for_each_kind_of_character(urls, cast):
    """The same address with one's own, a teammate's, a visible NPC's and a hidden NPC's id in it."""
    by_character = {resolve(urlsplit(url).path).kwargs.get("character_id"): url for url in urls}
    if None in by_character:
        return [(url, None) for url in urls]
    sample_id, sample = next(iter(by_character.items()))
    return [(by_character.get(c.pk) or sample.replace(sample_id, c.pk), c) for c in cast]


def strangers_rows_changed(campaign, revision, theirs):
    ids = {key for character in theirs for key in (character.pk, character.container_id)}
    rows = Change.objects.filter(entry__campaign=campaign, entry__number__gt=revision).exclude(before=None)
    return [row.model for row in rows if ids & {str(value) for value in row.before.values()}]


@pytest.mark.parametrize("system", GAMES)
def test_every_route_of_a_campaign_keeps_its_secrets_and_its_rows(system, addresses_in):
    campaign = Campaign.objects.get(slug=DEMOS[system].slug)
    player, names, faults = User.objects.get(username="player1"), all_routes(), []
    everyone = Character.objects.filter(campaign=campaign).order_by("name", "tag")
    kinds = [
        {"owner": player},
        {"owner__username": "player2"},
        {"is_npc": True, "hidden": False},
        {"hidden": True},
    ]
    cast = [character for kind in kinds for character in everyone.filter(**kind)[:1]]
    theirs = list(everyone.exclude(owner=player))
    revision, gm, secrets_seen = campaign.revision.number, logged_in("gm", htmx=True), 0
    visitors = {who: Visitor(logged_in(who)) for who in ("player1", "watcher", "outsider", None)}

    for route, urls in addresses_in(campaign).items():
        name = names[route]
        for index, (url, character) in enumerate(for_each_kind_of_character(urls, cast)):
            as_gm = visit(gm, "GET", url).text
            secrets_seen += SECRET in as_gm
            data = {"text": "1", "change": "-1", **Page(as_gm).data}
            for (who, visitor), headers in product(visitors.items(), PLAIN_AND_HTMX):
                if index and who in ("outsider", None):
                    continue
                welcome = (who == "player1" and (character is cast[0] or name in FOR_PLAYERS)) or (
                    who in ("player1", "watcher") and name in FOR_MEMBERS
                )
                for method in ("GET", "POST"):
                    touched = []
                    seen = visitor.visit(
                        method,
                        url,
                        data,
                        lambda t=touched, mine=welcome and method == "POST": (
                            mine and t.extend(strangers_rows_changed(campaign, revision, theirs))
                        ),
                        headers=headers,
                    )
                    may_write = (
                        method == "POST" and welcome and (who == "player1" or name in SPECTATOR_WRITES)
                    )
                    refusals = (404, 405) if who else (302, 401)
                    problems = {
                        "shows a secret": SECRET in seen.text,
                        "crashes": seen.status >= 500,
                        f"writes {seen.wrote}": seen.wrote and not may_write,
                        f"changes others' {touched}": touched and name not in ACTS_ON_OTHERS,
                        f"answers {seen.status}": not welcome and seen.status not in refusals,
                    }
                    faults += [
                        f"{name}: {method} {url} as {who} {what}" for what, bad in problems.items() if bad
                    ]
    assert secrets_seen >= 3, "the walk must pass through pages that do hold secrets"
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("who", ["player1", "watcher", "outsider", None])
def test_every_route_outside_a_campaign_keeps_secrets_and_admin_stays_shut(who):
    faults, visitor = [], Visitor(logged_in(who))
    for route, name in all_routes().items():
        if route.startswith("c/"):
            continue
        url = fill(route, dict.fromkeys(arguments_of(route), 1) | {"app_label": "inventory"})
        for headers in PLAIN_AND_HTMX:
            data = Page(visitor.visit("GET", url, headers=headers).text).data
            for method in ("GET", "POST"):
                seen = visitor.visit(method, url, data, headers=headers)
                problems = {
                    "shows a secret": SECRET in seen.text,
                    f"writes {seen.wrote}": seen.wrote
                    and not (who and method == "POST" and name in OWN_WRITES),
                    "opens admin": route.startswith("admin/") and name != "login" and seen.status == 200,
                }
                faults += [f"{name}: {method} {url} {what}" for what, bad in problems.items() if bad]
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("slug", ["demo-zone", "demo-horror"])
def test_no_secret_of_the_demo_is_found_or_exported(slug):
    gm, player = logged_in("gm"), logged_in("player1")
    search_page, export = (reverse(name, args=[slug]) for name in ("search", "export-journal"))
    assert len(gm.get(search_page, {"find": SECRET}).context["groups"]) >= 4
    assert player.get(search_page, {"find": SECRET}).context["groups"] == []
    assert SECRET in gm.get(export).text
    assert SECRET not in player.get(export).text
