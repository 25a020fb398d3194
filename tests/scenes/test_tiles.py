from io import BytesIO
from itertools import product
from random import Random

import pytest
from django.urls import reverse
from PIL import Image

from campaigns.engine import Intent, action
from campaigns.files.uploads import encoded, keep_upload
from rules.scenes.geometry import UNIT
from rules.scenes.plan import Barrier, Plan
from scenes.models import Door, Scene
from scenes.pictures import masks
from scenes.pictures.tiles import tile_for, tiles_for
from scenes.play import actions
from scenes.play.doors import work_door
from scenes.selectors import view_for
from tests.scenes.map_files import imported, uvtt
from tests.scenes.stages import enter, house, put, scene
from tests.zone import stalker

SLANT = (4.3, 0, 7.3, 8)


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


@action("tests.give_picture", gm_only=True, replayed=False)
def give_picture(act, *, scene_id, field, stored):
    row = Scene.objects.get(pk=scene_id)
    setattr(row, field, keep_upload(act, stored))
    row.save()


def served(viewer):
    view = view_for(viewer)
    return {(x, y): (version, tile_for(view, (x, y))) for x, y, version in tiles_for(view)}


def colour_at(viewer, x, y):
    """None where nothing is shown."""
    content = tile_for(view_for(viewer), (int(x // 4), int(y // 4)))
    tile = Image.open(BytesIO(content)).convert("RGBA") if content else Image.new("RGBA", (4, 4))
    *colour, alpha = tile.getpixel((int(x % 4 * tile.width / 4), int(y % 4 * tile.height / 4)))
    return tuple(colour) if alpha else None


def seen_in(gm, player, ash, scene_id):
    enter(gm, scene_id)
    put(gm, ash, 1, 3)
    return served(player)


def two_rooms(wall, pixels, seed):
    """The east one is painted anew for each seed, from the first pixel that lies wholly beyond the wall."""
    size = (12 * pixels, 8 * pixels)
    picture, east = (
        Image.frombytes("RGB", size, Random(n).randbytes(3 * size[0] * size[1])) for n in (0, seed)
    )
    for y in range(size[1]):
        x = -int(-(wall[0] * pixels + (wall[2] - wall[0]) * (y + 1) / 8) // 1)
        picture.paste(east.crop((x, y, size[0], y + 1)), (x, y))
    return picture


@pytest.mark.parametrize(("wall", "pixels"), [((6, 0, 6, 8), 35), ((5.5, 0, 5.5, 8), 32), (SLANT, 21)])
def test_an_unseen_room_changes_no_byte_of_a_picture(gm, player, ash, wall, pixels):
    first = seen_in(gm, player, ash, imported(gm, uvtt(wall, picture=two_rooms(wall, pixels, 1))))
    other = uvtt(wall, (6.02, 4, 9, 4), (8, 1, 8, 7), picture=two_rooms(wall, pixels, 2))
    assert seen_in(gm, player, ash, imported(gm, other)) == first
    assert set(first) == {(0, 0), (0, 1), (1, 0), (1, 1)}
    repainted = uvtt(wall, picture=two_rooms(wall, pixels, 1).rotate(180))
    assert all(
        first[at][0] != now[0] for at, now in seen_in(gm, player, ash, imported(gm, repainted)).items()
    )


def test_a_cell_that_straddles_two_rooms_is_shown_up_to_the_wall(gm, player, ash):
    seen_in(gm, player, ash, imported(gm, uvtt(SLANT)))
    for y in (0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5):
        wall = 4.3 + 3 * y / 8
        assert colour_at(player, wall - 0.2, y) == pytest.approx((210, 180, 140), abs=12)
        assert colour_at(player, wall + 0.02, y) is None


def test_a_drawn_scene_betrays_neither_unseen_walls_nor_a_secret_door(gm, player, ash):
    plain = seen_in(gm, player, ash, scene(gm, (6, 0, 6, 8)))
    behind = {"windows": [(6, 6, 8, 7)], "low": [(6.2, 1, 6.2, 5)]}
    assert (
        seen_in(gm, player, ash, scene(gm, (6, 0, 6, 2.7), (6, 8, 6, 2.7), (6, 5, 9, 5), **behind)) == plain
    )
    assert seen_in(gm, player, ash, house(gm, {"secret": True})) == plain
    assert colour_at(player, 6.05, 3.5) != colour_at(player, 3.5, 3.5)
    assert seen_in(gm, player, ash, house(gm)) != plain


def test_an_open_door_shows_more_and_leaves_the_other_tiles_as_they_were(gm, player, ash):
    before = seen_in(gm, player, ash, house(gm))
    assert colour_at(player, 9.5, 3.5) is None
    work_door(Intent(gm), door_id=Door.objects.get().pk, open=True)
    assert colour_at(player, 9.5, 3.5)
    assert colour_at(player, 7.5, 7.5) is None
    assert served(player)[0, 0] == before[0, 0]


def test_a_plain_background_is_stretched_and_the_brush_hides_whole_cells(gm, player, ash):
    picture = Image.new("RGB", (120, 160), "blue")
    picture.paste("red", (60, 0, 120, 160))
    scene_id = scene(gm, line_of_sight=False)
    give_picture(Intent(gm), scene_id=scene_id, field="ground", stored=encoded(picture).store())
    enter(gm, scene_id)
    actions.paint(Intent(gm), scene_id=scene_id, kind="hidden", cells=[(9, 5)])
    assert colour_at(player, 5.5, 7.9) == pytest.approx((0, 0, 255), abs=12)
    assert colour_at(player, 6.5, 7.9) == pytest.approx((255, 0, 0), abs=12)
    assert [bool(colour_at(player, x, 5.5)) for x in (8.95, 9.02, 9.98, 10.05)] == [True, False, False, True]


def test_shadows_agree_with_a_ray_to_each_probe():
    chance = Random(5)
    for _trial in range(25):
        walls = [tuple(chance.randrange(3 * UNIT) for _ in range(4)) for _ in range(3)]
        plan = Plan((3, 3), [(Barrier.WALL, wall) for wall in walls], {})
        known = frozenset(chance.sample(sorted(product(range(3), repeat=2)), 3))
        shown = masks.Knowledge(plan, frozenset(), known, frozenset(), True).shown((1, 1))
        for number, (y, x) in enumerate(product(masks.OFFSETS, repeat=2)):
            seers = {
                cell for cell in {*known, (1, 1)} if plan.is_clear(plan.centre(cell), (UNIT + x, UNIT + y))
            }
            assert shown >> number & 1 == ((1, 1) in known if (1, 1) in seers else bool(seers))


def test_who_gets_which_picture(gm, player, ash, client_of):
    scene_id = house(gm)
    give_picture(
        Intent(gm), scene_id=scene_id, field="picture", stored=encoded(Image.new("RGB", (9, 9))).store()
    )

    def get(viewer, route, **query):
        return client_of(viewer).get(reverse(route, args=[gm.campaign.slug, scene_id]), query)

    def routes_open_to(viewer, at):
        routes = ("tile", "picture", "overview", "thumbnail")
        names = [f"scene-{name}" for name in routes] + ["screen-scene-tile", "screen-scene-picture"]
        return [name for name in names if get(viewer, name, at=at).status_code == 200]

    assert routes_open_to(player, "0,0") == []
    assert routes_open_to(gm, "2,0") == ["scene-tile", "scene-picture", "scene-overview", "scene-thumbnail"]
    version, content = seen_in(gm, player, ash, scene_id)[1, 0]
    assert routes_open_to(player, "2,0") == ["scene-picture", "screen-scene-picture"]
    assert get(gm, "screen-scene-tile", at="2,0").status_code == 404
    assert get(gm, "screen-scene-tile", at="1,0").content == content
    assert "immutable" in get(player, "scene-tile", at="1,0", v=version)["Cache-Control"]
    assert "no-cache" in get(player, "scene-tile", at="1,0", v="stale")["Cache-Control"]
    assert get(player, "scene-tile", at="-1,x").status_code == 404
