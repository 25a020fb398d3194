import pytest

from campaigns.models import User
from campaigns.viewer import viewer_for
from characters.models import Character
from rules.scenes.areas import holds
from scenes.selectors import library_for, view_for
from scenes.sight.loading import stage_of
from tests.visiting import SECRET
from tests.zone import current

pytestmark = pytest.mark.usefixtures("demo")


def names(keys):
    return sorted(str(character) for character in Character.objects.filter(pk__in=keys))


@pytest.mark.parametrize(
    ("slug", "turn", "in_sight"), [("demo-zone", "Прохор", 6), ("demo-horror", "Глеб Рогов", 4)]
)
def test_each_demo_fights_on_a_scene_and_has_others_in_store(slug, turn, in_sight):
    gm, *players = (viewer_for(User.objects.get(username=who), slug) for who in ("gm", "player1", "player2"))
    everyone = names(view_for(gm).pieces)
    assert names([current(gm)]) == [turn]
    for player in players:
        assert names(view_for(player).pieces) == [name for name in everyone if SECRET not in name]
    assert len(view_for(players[0]).pieces) == in_sight < len(everyone) - 1
    phantoms = [piece for piece in view_for(gm).pieces.values() if piece.phantom_of]
    assert [holds(view_for(players[0]).visible, each.cell) for each in phantoms] == [True] * (
        "horror" in slug
    )
    assert {"exit", "pin", "find"} <= {mark.kind for mark in view_for(gm).marks if not mark.public}

    waiting = [scene for scene in library_for(gm) if scene.pk != view_for(gm).stage.scene.id]
    assert all(text.startswith(SECRET) for scene in waiting for text in (scene.name, scene.text, scene.notes))
    [picture], [prepared] = ([scene for scene in waiting if bool(scene.width) == so] for so in (False, True))
    assert picture.picture_id and stage_of(prepared).pieces
