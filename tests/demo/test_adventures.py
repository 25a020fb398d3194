"""Our own adventures: in either language, at the start of a campaign or later, and their ready characters."""

import re

import pytest
from django.http import Http404
from django.urls import reverse
from django.utils import translation

from archives.adventure import bundled
from archives.adventure.contents import RowGraph, texts_in
from archives.adventure.gathering import names_linked_in
from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Campaign, Entry
from campaigns.writing import markdown
from characters.ready.actions import offer, take
from characters.ready.selectors import ready_cards
from characters.zone.models import ZoneCreature
from demo.adventures.shelf import ADVENTURES
from demo.adventures.words import t
from rules.text import fold, name_key
from scenes.models import Scene, Token
from scenes.play.actions import open_scene
from tests.factories import UserFactory
from tests.helpers import game_state

ZONE = ADVENTURES[0]
WRITTEN = ("name", "title", "text", "notes", "label", "guise", "conclusion")


def test_a_wrapped_text_keeps_its_paragraphs_and_lists():
    text = """
        One
        line.

        - [ ] A task
          that goes on
        1. Another
        """
    assert t("", text) == "One line.\n\n- [ ] A task that goes on\n1. Another"


@pytest.mark.parametrize("ours", ADVENTURES, ids=lambda each: each.game)
def test_it_is_the_same_in_both_languages_and_every_link_leads_somewhere(db, ready_adventures, ours):
    gm, shapes = UserFactory(), []
    for language in ("ru", "en"):
        with translation.override(language):
            adventure = bundled.built(ours, gm)
            graph = RowGraph(adventure.tables)
            names = [
                fold(graph.name_of(key)) for key in graph.everything() if graph.labels[key] != "world.trader"
            ]
        linked = {(link["row"], link["name"]) for link in adventure.links}
        assert [
            name
            for key, row in graph.rows.items()
            for name in names_linked_in(row)
            if (key, name) not in linked
            and name_key(name) not in row.get("keys", ())
            and not markdown.is_roll(name)
        ] == []
        assert [name for name in names if names.count(name) > 1] == [], "a link leads to the first namesake"
        shapes.append(
            (graph.labels, sorted(adventure.files() & set(texts_in(adventure.tables["story.person"]))))
        )
    assert shapes[0] == shapes[1]
    rows = (row for key, row in graph.rows.items() if not (row.get("name_en") or "spec" in row))
    assert [row[c] for row in rows for c in WRITTEN if re.search("[а-я]", str(row.get(c, "")))] == []


def test_a_campaign_starts_with_it_in_the_gms_language_and_one_undo_takes_it_out(db, client_of):
    ZoneCreature.objects.all().delete()  # as an admin may
    client = client_of(UserFactory())
    client.post(reverse("new_campaign"), {"system": f"zone:{ZONE.key}"}, headers={"Accept-Language": "ru"})
    campaign = Campaign.objects.get()
    with translation.override("ru"):
        assert campaign.name == str(ZONE.name)
    assert all(re.search("[а-я]", scene.name) for scene in Scene.objects.all())
    assert campaign.invitations.get().role == "player"
    assert not ZoneCreature.objects.exists()
    assert campaign.clock.now.month == 10
    _date, brought_in = Entry.objects.order_by("number")
    client.post(reverse("undo", args=[campaign.slug, brought_in.pk]))
    assert not Scene.objects.exists() and not campaign.characters.exists()


def test_added_again_it_skips_or_copies(gm, ready_adventures):
    """It is known again as another build, and in another language."""
    before, entry = game_state(), bundled.add(Intent(gm), ZONE).entry
    scenes = Scene.objects.count()
    with translation.override("ru"), pytest.raises(Refusal, match="уже есть"):
        bundled.add(Intent(gm), ZONE)
    second = bundled.add(Intent(gm), ZONE, copy=True).entry
    assert Scene.objects.count() == 2 * scenes
    for each in (second, entry):
        undo(Intent(gm), entry_id=each.pk)
    assert game_state() == before


def test_a_ready_character_goes_to_the_first_who_asks_and_joins_the_open_scene(
    gm, player, teammate, spectator, ready_adventures
):
    bundled.add(Intent(gm), ZONE)
    ready = ready_cards(gm)[0].id
    assert ready_cards(player) == []
    with pytest.raises(Http404):
        take(Intent(player), character_id=ready)
    offer(Intent(gm), character_id=ready)
    assert ([card.id for card in ready_cards(player)], ready_cards(spectator)) == ([ready], [])
    scene = Scene.objects.filter(width__gt=0).earliest("name")
    open_scene(Intent(gm), scene_id=scene.pk)

    take(Intent(player), character_id=ready)
    with pytest.raises(Refusal, match="Someone has just taken"):
        take(Intent(teammate), character_id=ready)
    token = Token.objects.get(character_id=ready)
    assert (token.character.owner, token.character.status, token.cell) == (
        player.user,
        "active",
        scene.entrance,
    )
    assert ready_cards(teammate) == []
