"""Scenes in an export, and the characters in them in a file or in the bin."""

import json
from io import BytesIO

import pytest

from archives import bins
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.characters import bring_character, export_character
from campaigns.actions.founding import found_campaign
from campaigns.actions.undo import Reach, redo, undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Campaign
from campaigns.viewer import viewer_for
from characters.actions import roster
from characters.models import Character, Status
from characters.selectors import known_to
from scenes.models import Glimpse, Scene, Token
from scenes.play import actions, doors
from scenes.selectors import view_for
from tests.archives.test_campaigns import edited, everything, exported
from tests.helpers import told
from tests.scenes.stages import enter, foes_of, house, known, put, visible, walk
from tests.zone import stalker


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player, "Ash")


@pytest.fixture
def explored(gm, player, teammate, ash):
    """Ash has looked through the door at one foe of two, and shut it. A cellar waits."""
    birch = stalker(gm, teammate, "Birch")
    house(gm, name="Cellar", foes=[(9, 3)])
    scene = house(gm, foes=[(9, 3), (6, 7)], lights=[(3, 3, 4)])
    enter(gm, scene)
    put(gm, birch, 0, 0)
    walk(player, ash, 5, 3)
    [door] = view_for(gm).doors
    for is_open in (True, False):
        doors.work_door(Intent(player), door_id=door, open=is_open)
    actions.paint(Intent(gm), scene_id=scene, kind="hidden", cells=[(0, 7), (1, 7)])
    return scene


def imported(user, file):
    return import_campaign(file, gm=user, limits=IN_THE_BROWSER)


def players_of(campaign):
    owners = (each.owner for each in campaign.characters.filter(is_npc=False).order_by("name"))
    return [viewer_for(user, campaign.slug) for user in owners]


def knowledge(viewer):
    view = view_for(viewer)
    cells = sorted(piece.cell for piece in view.pieces.values())
    names = sorted(map(str, known_to(viewer)))
    return visible(viewer), known(viewer), cells, [*view.doors.values()], names, told(viewer)


def test_a_campaign_with_scenes_moves_whole_and_undoes(gm, explored, outsider):
    copy = imported(outsider, exported(gm))
    assert everything(copy) == everything(gm.campaign)
    assert [*map(knowledge, players_of(copy))] == [*map(knowledge, players_of(gm.campaign))]
    new_gm = viewer_for(outsider, copy.slug)
    assert told(new_gm) == told(gm)
    first = copy.entries.filter(applied__isnull=False).earliest("applied")
    rewind = undo(Intent(new_gm), entry_id=first.pk, reach=Reach.EVERYTHING)
    assert not Scene.objects.filter(campaign=copy).exists()
    redo(Intent(new_gm), entry_id=rewind.entry.pk)
    assert everything(copy) == everything(gm.campaign)


def spoilt(file, table, change):
    def each_row(text):
        return "".join(f"{json.dumps(row | change(row))}\n" for row in map(json.loads, text.splitlines()))

    return edited(file, f"tables/{table}.jsonl", each_row)


def test_a_scene_that_could_break_or_hang_a_page_is_refused(gm, explored, outsider):
    file, long = exported(gm), [0, 0, 64_000, 0]
    for table, values, cause in [
        ("scenes.scene", {"width": 251}, "Scene.width: 251 is out of range"),
        ("scenes.scene", {"height": 0}, "Scene.width"),
        ("scenes.scene", {"daylight": ""}, "Scene.daylight"),
        ("scenes.walls", {"segments": [[0, 0, 10**9, 0]]}, "out of range"),
        ("scenes.walls", {"segments": [[0, 0, 1]]}, "Walls.segments"),
        ("scenes.walls", {"segments": [long] * 201}, "Walls.segments"),
        ("scenes.walls", {"segments": [long] * 100}, "Length of walls, cells: at most 50000"),
        ("scenes.walls", {"segments": [[0, 0, 1, 1]] * 7000}, "Segments of wall: at most 20000"),
        ("scenes.door", {"x2": -(10**9)}, "Door.x2"),
        ("scenes.light", {"radius": 30_000}, "Light.radius"),
        ("scenes.light", {"colour": '"><b>'}, "Light.colour"),
        ("scenes.token", {"y": 30_000}, "Token.y"),
        ("scenes.token", {"phantom_of": [[]]}, "Token.phantom_of"),
        ("scenes.paint", {"cells": "not cells"}, "Paint.cells"),
        ("scenes.glimpse", {"doors": {"a": "ajar"}}, "Glimpse.doors"),
    ]:
        with pytest.raises(Refusal) as refused:
            imported(outsider, spoilt(file, table, lambda row, values=values: values))
        assert cause in str(refused.value.message)
    with pytest.raises(Refusal, match="cuts"):
        imported(outsider, spoilt(file, "campaigns.change", lambda row: {"cuts": {"cells": [3, 0]}}))
    assert Campaign.objects.count() == 1


@pytest.mark.parametrize("size", [0, 2])
def test_things_that_lie_off_their_scene_break_no_page(gm, explored, outsider, client_of, size):
    shrunk = spoilt(exported(gm), "scenes.scene", lambda row: {"width": size, "height": size})
    copy = imported(outsider, shrunk)
    actions.pause(
        Intent(viewer_for(outsider, copy.slug)),
        scene_id=view_for(players_of(copy)[0]).stage.scene.id,
        paused=True,
    )
    for user in (outsider, players_of(copy)[0].user):
        user.is_active = True
        user.save()
        assert client_of(user).get(copy.get_absolute_url()).status_code == 200


def test_a_character_file_holds_nothing_of_a_scene(player, ash, explored):
    export_character(player, ash, file := BytesIO())
    other = found_campaign(gm=player.user, name="Other", system="zone")
    arrived = bring_character(Intent(viewer_for(player.user, other.slug)), file).value
    assert Glimpse.objects.filter(character=ash).exists()
    assert not any(model.objects.filter(character=arrived).exists() for model in (Token, Glimpse))


def test_the_bin_gives_back_no_place_in_a_scene_and_betrays_no_foe(gm, player, ash, explored):
    [waiting], (unmet, met) = foes_of(Scene.objects.get(name="Cellar").pk), foes_of(explored)
    for key in (waiting, unmet, met, ash):
        roster.delete(Intent(gm), character_id=key)
        bins.restore_character(Intent(gm), deleted_id=key)
    assert not any(m.objects.filter(character__in=(waiting, unmet, met, ash)) for m in (Token, Glimpse))
    assert set(Character.objects.filter(hidden=True).values_list("pk", flat=True)) == {waiting, unmet}
    assert set(Character.objects.values_list("status", flat=True)) == {Status.ACTIVE}
