import json
from base64 import b64encode
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from PIL import Image

from archives.campaign.export import export_campaign
from archives.campaign.importing import BY_COMMAND, import_campaign
from campaigns.engine import Intent, Refusal
from campaigns.models import Entry
from scenes.importing import actions, limits
from scenes.models import Door, Light, Scene, Token, Walls
from scenes.pictures.grounds import Ground
from scenes.pictures.tiles import tile_for
from scenes.sight.loading import stage_of
from scenes.sight.view import View
from tests.helpers import told, undoes_whole
from tests.scenes.map_files import PIXELS, imported, points, read, saved, uvtt
from tests.scenes.stages import build_exit, house, scene

HOUSE = (4, 3, 4, 1, 10, 1, 10, 7, 4, 7, 4, 4)
FRONT_DOOR = (4, 3, 4, 4)


def test_a_cropped_map_keeps_what_lies_on_it():
    lines = [
        (12, 21, 13, 21, 13, 21),
        (8, 22, 12, 24),
        (50, 50, 51, 50),
        (15, 25, 15.01, 25),
        (13, 21, 12, 21),
    ]
    lights = [{"position": points(x, 21)[0], "range": 4.7, "color": "ffFFAD58"} for x in (11.5, 60)]
    given = uvtt(*lines, origin=(10, 20), doors=[(14, 21, 14, 22), (1, 1, 1, 2)], lights=lights)
    given["objects_line_of_sight"] = [points(20, 27, 30, 27)]
    given["portals"].append({"bounds": points(16, 20, 17, 20), "closed": False})
    assert read(given)["fittings"] == {
        "walls": [
            (512, 256, 768, 256),
            (0, 768, 512, 1024),
            (1280, 1280, 1283, 1280),
            (2560, 1792, 3072, 1792),
        ],
        "doors": [((1024, 256, 1024, 512), False), ((1536, 0, 1792, 0), True)],
        "lights": [(384, 256, 5, "ffad58")],
        "daylight": "day",
    }


@pytest.mark.parametrize(
    ("ambient", "daylight"), [("ffffffff", "day"), ("ff808080", "dusk"), ("ff101020", "dark"), (None, "day")]
)
def test_ambient_light_sets_the_time_of_day(ambient, daylight):
    assert read(uvtt(environment={"ambient_light": ambient}))["fittings"]["daylight"] == daylight


def test_a_file_reads_the_same_however_it_was_saved():
    given = uvtt(HOUSE, doors=[FRONT_DOOR])
    text, bare = json.dumps(given, indent=2), {"map_size": {"x": "12", "y": 8.0}}
    for content in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        given | {"image": "data:image/png;base64," + given["image"].rstrip("=")},
        given | {"resolution": bare, "lights": None, "environment": None},
    ):
        assert read(content) == read(given)


def test_a_part_of_a_cell_counts_and_the_picture_is_not_stretched_over_it():
    plan = read(uvtt(size=(3.5, 2)))
    tile = Ground(plan["ground"]["file"], (4, 2)).tile((0, 0))
    assert (plan["width"], plan["height"]) == (4, 2)
    assert tile.getbbox() == (0, 0, 3.5 * PIXELS, 2 * PIXELS)


def _zigzag(count):
    return [at for step in range(count + 1) for at in (step % 200 / 20, step // 200 / 20)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"PK\3\4 a zip", "neither"),
        (lambda: json.dumps(uvtt()).encode()[:-30], "cut short"),
        (lambda: b"[" * 100_000, "JSON"),
        (lambda: {"walls": []}, "no “resolution”"),
        (lambda: {"resolution": {}}, "lacks “resolution.map_size”"),
        (lambda: uvtt((0, 0, float("nan"), 1)), "line_of_sight.0.1.x"),
        (lambda: uvtt(portals=[{"bounds": points(1, 1)}]), "portals.0.bounds"),
        (lambda: uvtt(image="карта"), "not base64"),
        (lambda: uvtt(image=b64encode(b"no picture").decode()), "“image” is not a PNG"),
        (lambda: uvtt(size=(251, 1)), "251 × 1 cells"),
        (lambda: uvtt(size=(0, 5), picture=Image.new("RGB", (9, 9))), "0 × 5 cells"),
        (lambda: uvtt(_zigzag(limits.MOST_SEGMENTS + 1)), "20000 wall segments"),
        (lambda: uvtt(*((0, n / 250, 250, 0) for n in range(201)), size=(250, 1)), "50000 cells in all"),
        (lambda: uvtt(doors=[(n / 100, 1, n / 100, 2) for n in range(1001)]), "1000 doors"),
        (lambda: uvtt(lights=[{"position": {"x": 1, "y": 1}, "range": 2}] * 501), "500 lights"),
        (lambda: b"[" + b"0," * (limits.MOST_VALUES + 1), "1000000 values"),
        (lambda: saved(Image.new("RGB", (90, 60))), "how many cells"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal) as refusal:
        read(make())
    assert cause in str(refusal.value.message)


def test_the_party_enters_from_the_edge_or_inside_the_door_if_there_is_no_outside():
    in_the_void = Image.new("RGBA", (12 * PIXELS, 8 * PIXELS))
    in_the_void.paste("tan", (4 * PIXELS, PIXELS, 10 * PIXELS, 7 * PIXELS))
    assert read(uvtt(HOUSE, doors=[FRONT_DOOR]))["entrance"] in {(0, 2), (0, 3), (3, 0)}
    assert read(uvtt(HOUSE, doors=[FRONT_DOOR], picture=in_the_void))["entrance"] in {(4, 2), (4, 3)}


def test_an_import_is_one_quiet_action_that_undoes_whole(gm, player):
    with undoes_whole(gm):
        scene_id = imported(gm, uvtt(_zigzag(250), doors=[FRONT_DOOR]))
    assert sorted(len(row.segments) for row in Walls.objects.all()) == [50, 100, 100]
    assert Entry.objects.get(kind="scenes.import").aside == scene_id
    assert "Crypt" not in str(told(player))


def test_the_command_prints_the_id_last(gm, tmp_path):
    (path := tmp_path / "Old_crypt [3x2].png").write_bytes(saved(Image.new("RGB", (90, 60))))
    call_command("import_scene", str(path), campaign=gm.campaign.slug, stdout=(out := StringIO()))
    made = Scene.objects.get(pk=out.getvalue().split()[-1])
    assert (made.name, made.width, made.height) == ("Old crypt", 3, 2)
    with pytest.raises(CommandError, match="no campaign 'nowhere'"):
        call_command("import_scene", str(path), campaign="nowhere")
    with pytest.raises(CommandError, match=r"Cannot use .+absent"):
        call_command("import_scene", str(tmp_path / "absent.uvtt"), campaign=gm.campaign.slug)


def test_a_grid_is_fitted_to_a_picture_and_fitted_anew(gm, player, client_of):
    picture, slug = Image.new("RGB", (170, 100), "white"), gm.campaign.slug
    picture.paste("red", (42, 36, 74, 68))
    sent = {"file": SimpleUploadedFile("yard.png", saved(picture)), "cell": 32, "left": 10, "top": 4}
    assert client_of(player).get(reverse("import-scene", args=[slug])).status_code == 404
    answer = client_of(gm).post(reverse("import-scene", args=[slug]), sent)
    made = Scene.objects.get()
    assert answer.url == reverse("edit-scene", args=[slug, made.pk])
    assert (made.name, made.width, made.height) == ("yard", 5, 3)
    tile = Ground(made.ground.file, (5, 3)).tile((0, 0))
    assert tile.crop((32, 32, 64, 64)).getcolors() == [(32 * 32, (255, 0, 0))]
    address = reverse("scene-ground", args=[slug, made.pk])
    assert client_of(gm).get(address).context["form"].initial == {"cell": 32, "left": 10, "top": 4}
    assert "from 1 to 250" in client_of(gm).post(address, {"across": 300}).text
    with undoes_whole(gm):
        client_of(gm).post(address, {"across": 17})
    assert Scene.objects.values_list("width", "height").get() == (17, 10)
    with undoes_whole(gm):
        client_of(gm).post(address, {"remove": 1})
    assert Scene.objects.get().ground is None


def test_a_new_map_replaces_the_fittings_and_leaves_nothing_outside(gm):
    scene_id = house(gm, lights=[(1, 1, 3)], foes=[(3, 3), (11, 3)])
    with undoes_whole(gm):
        actions.set_ground(Intent(gm), scene_id=scene_id, plan=read(uvtt((1, 0, 1, 1), size=(4, 4))))
    assert [row.segments for row in Walls.objects.all()] == [[[256, 0, 256, 256]]]
    assert not Door.objects.exists()
    assert not Light.objects.exists()
    assert sorted(token.cell for token in Token.objects.all()) == [(3, 0), (3, 3)]
    build_exit(Intent(gm), scene_id=scene_id, target_id=scene(gm), x=3, y=1, label="Stairs")
    with pytest.raises(Refusal) as refusal:
        actions.set_ground(Intent(gm), scene_id=scene_id, plan=read(uvtt(size=(2, 2))))
    assert "Stairs" in str(refusal.value.message)


def test_the_ground_travels_with_its_campaign(gm):
    imported(gm, uvtt(HOUSE))
    export_campaign(gm, file := BytesIO())
    copy = import_campaign(file, gm=gm.user, limits=BY_COMMAND)
    tile = tile_for(View(stage_of(Scene.objects.get(campaign=copy)), None), (1, 1))
    assert Image.open(BytesIO(tile)).getpixel((9, 9)) == pytest.approx((210, 180, 140), abs=3)
