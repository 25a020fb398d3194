"""Horror's adventure: its mystery can be solved, its maps walked, and its fights survived."""

from collections import defaultdict

from archives.adventure import bundled
from campaigns.engine import Intent
from characters.ready.actions import take
from characters.ready.selectors import ready_cards
from combat.forecast.entrants import newcomers
from demo.adventures.shelf import HORROR
from rules.forecast import forecast
from rules.scenes.terrain import Terrain
from scenes.models import Cache, Door, Exit, Scene, Side, Token
from scenes.play.actions import open_scene
from scenes.sight.loading import stage_of
from story.clues.models import Clue, ClueSpot
from story.people.models import Person
from tests.horror import campaign  # noqa: F401


def three_clues_lead_to_each_conclusion():
    scenes, given = defaultdict(list), defaultdict(list)
    for spot in ClueSpot.objects.all():
        scenes[spot.clue.conclusion].append(spot.scene_id)
        given[spot.clue.conclusion] += [spot] * (spot.way != "search")
        if spot.way == "gm":
            assert Person.objects.filter(notes__contains=f"[[{spot.clue.name}]]").exists(), spot.clue
    assert ClueSpot.objects.count() == Clue.objects.count()
    assert len(scenes) == 4
    for conclusion, where in scenes.items():
        assert len(where) >= 3 and len(set(where)) >= 2, conclusion
        assert len(given[conclusion]) >= 2, f"bad dice could hide it: {conclusion}"


def everything_can_be_walked_to(scene):
    doors = frozenset(Door.objects.filter(scene=scene).values_list("pk", flat=True))
    reached = set(Terrain(stage_of(scene).terrain.plan, doors).nearest(scene.entrance))
    rows = [row for model in (Cache, Exit, Token) for row in model.objects.filter(scene=scene)]
    rows += ClueSpot.objects.filter(scene=scene, on_a_cell=True)
    assert rows and {row.cell for row in rows} <= reached, scene


def odds(gm, party, name):
    scene = Scene.objects.get(name__endswith=name)
    open_scene(Intent(gm), scene_id=scene.pk)
    foes = [token.character_id for token in Token.objects.filter(scene=scene, side=Side.FOES)]
    return forecast([entrant for _figure, entrant in newcomers(gm, party + foes)], 200)


def test_it_can_be_solved_walked_and_survived(ready_adventures, gm):
    bundled.add(Intent(gm), HORROR, offer=True)
    three_clues_lead_to_each_conclusion()
    for scene in Scene.objects.filter(width__gt=0):
        everything_can_be_walked_to(scene)

    assert str(Token.objects.get(character__name="August Weltz").character) == "August Weltz"  # no letter

    party = [card.id for card in ready_cards(gm)]
    for hero in party:
        take(Intent(gm), character_id=hero)
    first, last = odds(gm, party, "churchyard"), odds(gm, party, "red room")
    assert first.wins.value > 0.97 and max(fate.falls.value for fate in first.fates) < 0.15
    assert last.wins.value > 0.9 and max(fate.falls.value for fate in last.fates) > 0.25
    assert max(fate.dies.value for fate in first.fates + last.fates) < 0.05
