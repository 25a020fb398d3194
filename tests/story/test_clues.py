"""Preparing, finding and sharing clues. A stalker with all stats 5 finds on a 6 and fails on a 1."""

import pytest
from django.http import Http404
from django.urls import reverse
from PIL import Image

from campaigns.actions.undo import Entangled, Reach, amend, undo
from campaigns.engine import Intent, Refusal
from campaigns.pictures.selectors import picture_url
from campaigns.pictures.stored import store
from campaigns.writing.links import Links
from scenes.preparing import things
from scenes.preparing.actions import delete, duplicate
from scenes.searching.actions import search
from scenes.selectors import view_for
from story.clues import actions
from story.clues.models import Clue, ClueSpot
from story.clues.selectors import clue_cards, conclusions, shared_clues
from story.showing.models import Showing
from tests.helpers import rolling, told, undoes_whole
from tests.scenes.stages import enter, put, scene
from tests.zone import stalker
from world.search.selectors import search as look_up


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


def write(gm, name="Brass button", **values):
    values = {"name": name, "text": "It smells of tar.", "notes": "The ferryman's.", **values}
    return actions.write_clue(Intent(gm), values=values).value


def lay(gm, scene_id, name="Brass button", **where):
    return actions.place_clue(Intent(gm), scene_id=scene_id, clue_id=write(gm, name), **where).value


def known(viewer):
    return [card.name for card in clue_cards(viewer).values()]


def screens():
    return set(Showing.objects.values_list("user_id", flat=True))


def address(viewer, route, *arguments):
    return reverse(route, args=[viewer.campaign.slug, *arguments])


def test_a_clue_given_to_one_player_is_theirs_alone_until_they_share_it(gm, player, teammate, client_of):
    picture = store(Image.new("RGB", (8, 8), "red"))
    clue = write(gm, conclusion="He did it", picture=picture)
    pages = address(gm, "clue", clue), picture_url(gm.campaign.slug, picture)
    actions.give_clue(Intent(gm), clue_id=clue, user_id=player.user.pk)
    assert (known(player), known(teammate), screens()) == (["Brass button"], [], {player.user.pk})
    assert [client_of(teammate).get(page).status_code for page in pages] == [404, 404]
    assert "button" not in told(teammate) and look_up(teammate, "smells of tar") == []
    assert Links(teammate).address("Brass button") is None
    with pytest.raises(Http404):
        actions.share_clue(Intent(teammate), clue_id=clue)
    assert shared_clues(gm) == []

    with undoes_whole(gm):
        actions.share_clue(Intent(player), clue_id=clue)
    assert screens() == {player.user.pk, teammate.user.pk, None}
    assert [client_of(teammate).get(page).status_code for page in pages] == [200, 200]
    assert Links(teammate).address("Brass button") == pages[0]
    assert [group.title for group in look_up(teammate, "smells of tar")] == ["Clues"]
    for page in (pages[0], address(gm, "clues"), address(gm, "board")):
        text = client_of(teammate).get(page).text
        assert "smells of tar" in text or "Brass button" in text
        assert "ferryman" not in text and "He did it" not in text
    with pytest.raises(Refusal, match="already"):
        actions.share_clue(Intent(player), clue_id=clue)


def test_undoing_a_gift_takes_its_sharing_too_and_the_name_leaves_the_journal(gm, player, teammate):
    clue = write(gm)
    gift = actions.give_clue(Intent(gm), clue_id=clue, user_id=player.user.pk).entry
    actions.share_clue(Intent(player), clue_id=clue)
    with pytest.raises(Entangled):
        undo(Intent(gm), entry_id=gift.pk)
    undo(Intent(gm), entry_id=gift.pk, reach=Reach.DEPENDANTS)
    assert known(player) == known(teammate) == []
    assert "button" not in told(player) + told(teammate)


def test_a_search_finds_those_near_or_anywhere_and_opens_them_for_the_finder(gm, player, teammate, ash):
    place = scene(gm, width=12, height=12)
    lay(gm, place, "Near", cell=[3, 3])
    lay(gm, place, "Far", cell=[10, 10])
    lay(gm, place, "Anywhere")
    lay(gm, place, "Held back", way="gm", cell=[2, 3])
    enter(gm, place)
    put(gm, ash, 2, 2)
    assert view_for(player).marks == ()
    missed = search(rolling(player, 1), character_id=ash).entry
    assert known(player) == [] and "Overlooked: Near" in told(gm, missed) and "Near" not in told(player)
    found = search(rolling(player, 6), character_id=ash).entry
    assert (known(player), known(teammate), screens()) == (["Anywhere", "Near"], [], {player.user.pk})
    assert "has found something" in told(teammate, found) and "Near" not in told(teammate)
    assert "Nothing turns up" in told(player, search(rolling(player, 6), character_id=ash).entry)


def test_changing_the_die_of_a_search_finds_and_loses_its_clue(gm, player, ash):
    place = scene(gm)
    lay(gm, place)
    enter(gm, place)
    entry = search(rolling(player, 1), character_id=ash).entry
    die = entry.slots[0]["key"]
    entry = amend(Intent(gm), entry_id=entry.pk, values={die: 6}).entry
    assert known(player) == ["Brass button"]
    actions.share_clue(Intent(player), clue_id=Clue.objects.get().pk)
    amend(Intent(gm), entry_id=entry.pk, values={die: 1})
    assert known(player) == [] and screens() == set() and "button" not in told(player)


def test_one_in_plain_sight_is_tapped_from_nearby_and_lies_there_again_once_hidden(gm, player, ash):
    place = scene(gm, width=12, height=12)
    spot = lay(gm, place, way="open", label="Something shiny", cell=[5, 5])
    hidden = lay(gm, place, "Hidden", cell=[4, 5])
    enter(gm, place)
    put(gm, ash, 2, 2)
    assert [(mark.label, mark.note) for mark in view_for(player).marks] == [("Something shiny", "")]
    with pytest.raises(Refusal, match="Come up"):
        actions.examine(Intent(player), character_id=ash, spot_id=spot)
    put(gm, ash, 4, 4)
    with pytest.raises(Refusal, match="no longer there"):
        actions.examine(Intent(player), character_id=ash, spot_id=hidden)
    actions.examine(Intent(player), character_id=ash, spot_id=spot)
    assert known(player) == ["Brass button"] and view_for(player).marks == ()
    actions.hide_clue(Intent(gm), clue_id=ClueSpot.objects.get(pk=spot).clue_id)
    assert known(player) == [] and len(view_for(player).marks) == 1


def test_a_scene_with_no_grid_offers_a_search_and_what_is_in_sight(gm, player, ash, client_of):
    place = scene(gm, width=0, height=0)
    spot = lay(gm, place, way="open", label="An envelope")
    lay(gm, place, "Ashes")
    enter(gm, place)
    page = client_of(player).get(address(gm, "table")).text
    assert "An envelope" in page and "Brass button" not in page and "Ashes" not in page
    for url in (address(gm, "examine-clue", ash, spot), address(gm, "search-here", ash)):
        assert url in page
    beside = client_of(gm).get(address(gm, "table")).text
    assert f"{address(gm, 'give-clue', ClueSpot.objects.get(pk=spot).clue_id)}?to={player.user.pk}" in beside
    actions.examine(Intent(player), character_id=ash, spot_id=spot)
    search(rolling(player, 6), character_id=ash)
    assert known(player) == ["Ashes", "Brass button"]
    assert "An envelope" not in client_of(player).get(address(gm, "table")).text


def test_the_editor_moves_and_erases_a_spot_and_the_clue_outlives_its_scene(gm):
    place = scene(gm, width=12, height=12)
    spot, other = lay(gm, place, cell=[3, 3]), lay(gm, place, "Other", cell=[1, 1])
    things.move_thing(Intent(gm), scene_id=place, thing_id=spot, dx=2, dy=1)
    things.erase(Intent(gm), scene_id=place, thing_ids=[other])
    duplicate(Intent(gm), scene_id=place)
    assert [each.cell for each in ClueSpot.objects.all()] == [(5, 4)]
    with undoes_whole(gm):
        delete(Intent(gm), scene_id=place)
    assert known(gm) == ["Brass button", "Other"] and not ClueSpot.objects.exists()


def test_conclusions_count_their_clues_whatever_the_case_of_their_names(gm):
    first = write(gm, "A", conclusion="Он ушёл")
    write(gm, "B", conclusion="он ушел")
    write(gm, "C")
    actions.give_clue(Intent(gm), clue_id=first)
    counted = [([card.name for card in c.clues], c.found, c.lacking) for c in conclusions(gm)]
    assert counted == [(["B", "A"], 1, 1), (["C"], 0, 0)]


def test_the_dialogs_write_a_clue_into_a_scene_and_name_what_is_missing(gm, client_of):
    client, place = client_of(gm, htmx=True), scene(gm, width=12, height=12)
    client.post(address(gm, "new-clue"), {"name": "Letter", "scene_id": place, "way": "gm"})
    tool = address(gm, "new-spot", place)
    assert list(client.post(tool, {"clue_id": "", "way": "open"}).context["form"].errors) == ["name"]
    client.post(f"{tool}?cells=4,5", {"clue_id": "", "name": "Stain", "way": "open"})
    letter = Clue.objects.get(name="Letter").pk
    client.post(f"{tool}?cells=1,2", {"clue_id": letter, "way": "search"})
    spots = ClueSpot.objects.order_by("clue__name").values_list("clue__name", "way", "x", "y", "on_a_cell")
    assert list(spots) == [("Letter", "search", 1, 2, True), ("Stain", "open", 4, 5, True)]
    assert client.post(f"{address(gm, 'give-clue', letter)}?to=").status_code == 404
    assert client.post(f"{address(gm, 'give-clue', letter)}?to=99999").status_code == 409
