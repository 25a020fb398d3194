"""Release 0.1.0's battle grids open as scenes, and their entries undo and redo.

In the sample, one fight ended with an NPC under fog. In the next, a grid was put away, laid again, painted
and shrunk; fogged NPCs left, were deleted and joined by an amended entry; and the fight's end was rewound.
`shown.json.xz` is what that release showed the player then, and after undoing or redoing each entry.
"""

import json
import lzma
from itertools import product
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from archives import bins
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.actions.undo import redo, undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Campaign, Change, Role, User
from campaigns.viewer import viewer_for
from characters.models import Character
from characters.selectors import known_to
from combat.old_grids.rows import outline
from rules.scenes.areas import cells_of
from rules.scenes.geometry import UNIT
from scenes.models import Scene, Walls
from scenes.play.actions import paint
from scenes.selectors import view_for
from tests.archives.test_campaigns import edited, exported
from tests.helpers import game_state, told
from tests.shapes import assert_the_journal_fits

SAMPLE = Path(__file__).parent / "samples" / "0.1.0" / "grids"
SHOWN = json.loads(lzma.decompress((SAMPLE / "shown.json.xz").read_bytes()))


def seats(campaign):
    users = (campaign.memberships.get(role=role).user for role in (Role.GM, Role.PLAYER))
    return [viewer_for(user, campaign.slug) for user in users]


def imported(user, file=SAMPLE / "export.zip"):
    return import_campaign(file, gm=user, limits=IN_THE_BROWSER)


def borders_of(cells):
    """As pairs of neighbours, of which one is among the cells."""
    pairs = ({(x, y), near} for x, y in cells for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
    return {frozenset(pair) for pair in pairs if not pair <= cells}


def borders_along(segments):
    found = set()
    for ax, ay, bx, by in ([end // UNIT for end in segment] for segment in segments):
        found |= {frozenset({(x, ay - 1), (x, ay)}) for x in range(ax, bx)}
        found |= {frozenset({(ax - 1, y), (ax, y)}) for y in range(ay, by)}
    return found


def standing(view):
    names = dict(Character.objects.values_list("pk", "name"))
    return {names[key]: list(piece.cell) for key, piece in view.pieces.items()}


def assert_shows(campaign, then):
    gm, player = seats(campaign)
    assert sorted(character.name for character in known_to(player)) == then["known"]
    view = view_for(player)
    assert bool(view) == ("size" in then)
    if view:
        assert (standing(view), standing(view_for(gm))) == (then["seen"], then["all"])
        assert list(view.terrain.plan.size) == then["size"]
        assert sorted(map(list, cells_of(view.stage.hidden))) == then["fog"]
        walls = Walls.objects.get(scene=view.stage.scene.id).segments
        assert borders_along(walls) == borders_of({*map(tuple, then["walls"])})


def assert_plays_as_released(campaign):
    assert_the_journal_fits()
    assert_shows(campaign, SHOWN["now"])
    gm, ids = Intent(seats(campaign)[0]), dict(campaign.entries.values_list("number", "pk"))
    for number, then in SHOWN["redone"]:
        redo(gm, entry_id=ids[number])
        assert_shows(campaign, then)
    for number, _then in reversed(SHOWN["redone"]):
        undo(gm, entry_id=ids[number])
    played = game_state()
    for number, then in SHOWN["undone"]:
        undo(gm, entry_id=ids[number])
        assert_shows(campaign, then)
    assert not Scene.objects.exists()
    for number, _then in reversed(SHOWN["undone"]):
        redo(gm, entry_id=ids[number])
    assert game_state() == played


def test_an_export_plays_as_in_its_release(outsider):
    assert_plays_as_released(imported(outsider))


def test_so_does_a_migrated_backup(transactional_db, quick_migrations):
    call_command("restore", SAMPLE / "backup.zip", yes=True)
    made = Change.objects.filter(model="scenes.scene", before__isnull=True)
    assert made.count() == 3
    assert_plays_as_released(Campaign.objects.get(memberships__user=User.objects.get(username="gm")))


def test_clearing_the_brush_shows_the_fogged_but_not_whom_the_gm_hid(outsider, client_of):
    gm, player = seats(campaign := imported(outsider))
    scene_id = view_for(gm).stage.scene.id
    entry = paint(Intent(gm), scene_id=scene_id, kind="", cells=[*product(range(15), range(9))]).entry
    assert set(standing(view_for(player))) == {"Ash", "Crow", "Dog", "Hare"}
    assert sorted(told(player, entry).splitlines()) == ["Dog comes into view", "Hare comes into view"]
    client, start = client_of(outsider), campaign.get_absolute_url()
    assert client.get(start).status_code == 200
    assert "Walls drawn" in client.get(f"{start}journal/", {"sort": "fights"}).text


def test_one_deleted_under_fog_comes_back_from_the_bin_unseen(outsider):
    gm, _player = seats(campaign := imported(outsider))
    campaign.entries.update(created=timezone.now())
    [fox] = bins.characters_of(gm)
    bins.restore_character(Intent(gm), deleted_id=fox.key)
    assert Character.objects.get(name="Fox").hidden
    assert_shows(campaign, SHOWN["now"])


def test_a_new_export_says_that_the_release_cannot_read_it(gm):
    released, new = (
        json.loads(ZipFile(file).read("manifest.json")) for file in (SAMPLE / "export.zip", exported(gm))
    )
    assert new["rows"] > released["rows"]


@pytest.mark.parametrize(
    ("table", "values"),
    [
        ("combat.layer", {"rows": ["zz"]}),
        ("combat.layer", {"rows": ["f" * 26]}),
        ("combat.layer", {"rows": ["-1"]}),
        ("combat.layer", {"rows": ["1"] * 101}),
        ("combat.layer", {"rows": None}),
        ("combat.token", {"combatant_id": "0" * 16}),
        ("combat.token", {"x": "left"}),
        ("combat.token", {"x": -1}),
        ("combat.token", {"y": 10**30}),
        ("combat.grid", {"background_id": []}),
        ("combat.grid", {"width": 9000}),
    ],
)
def test_a_damaged_grid_is_refused(outsider, table, values):
    def spoil(text):
        return "".join(f"{json.dumps(json.loads(line) | values)}\n" for line in text.splitlines())

    with pytest.raises(Refusal, match="damaged"):
        imported(outsider, edited(SAMPLE / "export.zip", f"tables/{table}.jsonl", spoil))
    assert not Campaign.objects.exists()


@given(st.lists(st.integers(0, 255), max_size=8))
def test_an_outline_parts_wall_cells_from_all_others(rows):
    cells = {(x, y) for y, bits in enumerate(rows) for x in range(8) if bits >> x & 1}
    assert borders_along(outline(rows)) == borders_of(cells)
