import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.selectors.journal import cursor_for
from combat.actions import line_up
from combat.grid import actions
from combat.grid.selectors import outline
from tests.grids import cell_of, lay_out, move, paint, place
from tests.helpers import game_state, told, undoes_whole
from tests.zone import THUG, end_turn, join, stalker


@pytest.fixture
def ash(gm, player):
    """Speed 3, and first to act."""
    return stalker(gm, player, "Ash", agility=3)


@pytest.fixture
def thug(gm, ash):
    [thug] = join(gm, ash, foes=1, faces=(6, 1))
    lay_out(gm, {ash: (2, 2), thug: (4, 4)})
    return thug


def table(client):
    return re.sub(r'(value|data-csrf)="\w{16,}"', "", client.get(reverse("table", args=["test"])).text)


def test_cells_are_drawn_as_runs():
    assert outline([(3, 0), (1, 0), (0, 0), (4, 1)]) == "M0 0h2v1h-2zM3 0h1v1h-1zM4 1h1v1h-1z"


def test_a_turn_holds_one_move(gm, player, ash, thug):
    with undoes_whole(gm):
        move(player, ash, (5, 0))
    assert cell_of(gm, ash) == (5, 0)
    with pytest.raises(Refusal, match="move is already spent"):
        move(player, ash, (6, 0))
    end_turn(player)
    with pytest.raises(Refusal, match="someone else's turn"):
        move(player, ash, (6, 0))


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ((4, 0), "Cells to go: 6; Movement: 3"),
        ((3, 1), "wall"),
        ((4, 4), "Somebody is standing"),
        ((0, 0), "under fog"),
        ((2, 2), "already there"),
        ((20, 2), "off the grid"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(gm, player, ash, thug, cell, why):
    paint(gm, "walls", (3, 0), (3, 3))
    paint(gm, "fog", (0, 0), (0, 0))
    before = game_state()
    with pytest.raises(Refusal, match=why):
        move(player, ash, cell)
    assert game_state() == before


def test_the_gm_may_force_a_move(gm, player, ash, thug):
    entry = move(gm, ash, (15, 2))
    assert cell_of(gm, ash) == (15, 2)
    assert "Too far" in told(gm, entry) and "Too far" not in told(player, entry)


def test_a_move_is_undone_whatever_was_painted_or_moved_since(gm, player, ash, thug):
    entry = move(player, ash, (1, 1))
    paint(gm, "walls", (9, 9), (9, 12))
    place(gm, thug, (7, 7))
    end_turn(player)
    undo(Intent(gm), entry_id=entry.pk)
    assert cell_of(gm, ash) == (2, 2)


def test_what_happens_under_fog_changes_nothing_for_a_player(gm, player, ash, thug, client_of):
    paint(gm, "fog", (4, 0), (19, 19))
    client = client_of(player)
    before = table(client), cursor_for(player)
    assert thug not in before[0]
    paint(gm, "walls", (4, 0), (4, 3))
    place(gm, thug, (5, 2))
    move(gm, thug, (6, 2))
    assert (table(client), cursor_for(player)) == before


def test_lifting_fog_shows_those_it_covered_but_not_those_the_gm_hid(gm, player, thug, client_of):
    [lurker] = join(gm, foes=1, faces=(3,), hidden=True, creature={**THUG, "name_ru": "Lurker"})
    with undoes_whole(gm):
        paint(gm, "fog", (4, 0), (19, 19))
    paint(gm, "fog", (0, 0), (19, 19), erase=True)
    page = table(client_of(player))
    assert thug in page and lurker not in page and "Lurker" not in page


def test_a_hidden_token_blocks_neither_a_players_reach_nor_their_move(gm, player, ash, thug, client_of):
    client = client_of(player)
    before = table(client)
    [lurker] = join(gm, foes=1, faces=(3,), hidden=True)
    place(gm, lurker, (1, 1))
    assert table(client) == before
    entry = move(player, ash, (1, 1))
    assert "unseen" in told(gm, entry) and "unseen" not in told(player, entry)


def test_revealing_an_npc_under_fog_shows_its_token(gm, player, thug, client_of):
    paint(gm, "fog", (4, 0), (19, 19))
    line_up.reveal(Intent(gm), character_id=thug)
    assert f'data-id="{thug}"' in table(client_of(player))


def test_a_player_gets_the_background_with_the_fog_cut_out(gm, player, thug, client_of):
    picture = BytesIO()
    Image.new("RGB", (400, 400), "white").save(picture, "PNG")
    data = {"width": 20, "height": 20, "background": SimpleUploadedFile("plan.png", picture.getvalue())}
    with undoes_whole(gm):
        client_of(gm).post(reverse("grid", args=["test"]), data)
    paint(gm, "fog", (10, 0), (19, 19))

    def brightness(viewer):
        sent = client_of(viewer).get(reverse("grid-background", args=["test"])).content
        return [round(Image.open(BytesIO(sent)).convert("L").getpixel((x, 50)) / 255) for x in (195, 205)]

    assert (brightness(gm), brightness(player)) == ([1, 1], [1, 0])


def test_shrinking_the_grid_brings_tokens_in_and_putting_it_away_is_undone(gm, ash, thug):
    place(gm, thug, (19, 19))
    actions.lay_out(Intent(gm), width=5, height=5, fog=True)
    assert max(cell_of(gm, thug)) < 5
    with undoes_whole(gm):
        actions.put_away(Intent(gm))


@pytest.mark.parametrize("data", [{}, {"x": 10**30, "y": 0, "gait": "move"}, {"x": 1, "y": 1, "gait": "fly"}])
def test_a_senseless_move_is_refused(player, ash, thug, client_of, data):
    assert (
        client_of(player, htmx=True).post(reverse("grid-move", args=["test", ash]), data).status_code == 409
    )


def test_a_player_cannot_place_a_token_freely(player, ash, thug, client_of):
    assert (
        client_of(player).post(reverse("grid-move", args=["test", ash]), {"x": 9, "y": 9}).status_code == 404
    )
