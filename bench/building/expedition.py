"""Six players and 24 foes in an imported scene, with no fight. These run inside Django."""

from pathlib import Path
from random import Random
from time import perf_counter

from django.db import transaction

from bench.building.games import GAMES
from bench.table import Expedition
from bench.usual import HEROES, new_hero, seat_all
from campaigns.actions.tokens import issue_token
from campaigns.models import Campaign
from combat.foes.actions import place_foes
from rules.dice import RandomDice
from rules.scenes.areas import cells_of
from rules.scenes.light import Daylight
from scenes.importing import actions, reading
from scenes.play.actions import open_scene
from scenes.preparing import actions as scenes
from scenes.sight.loading import open_stages

FOES = 24


@transaction.atomic
def build(system: str, file: Path, steps: int) -> Expedition:
    """At dusk, when sight reaches furthest and light is still worked out."""
    game, slug = GAMES[system], f"scene-{system}"
    gm, *players = seat_all(system, slug, len(HEROES), RandomDice(seed=1))
    heroes = [new_hero(game, gm, name, each.viewer.user) for name, each in zip(HEROES, players, strict=True)]
    with file.open("rb") as source:
        scene_id = str(actions.import_scene(gm, name=file.stem, plan=reading.read(source, {})).value)
    scenes.write(gm, scene_id=scene_id, values={"daylight": Daylight.DUSK.value})
    open_scene(gm, scene_id=scene_id)

    [stage] = open_stages(gm.viewer.campaign.pk)
    taken = {piece.cell for piece in stage.pieces.values()}
    walker = max(heroes, key=lambda hero: len(stage.terrain.reachable(stage.pieces[hero].cell, 2, taken)))
    start = stage.pieces[walker].cell
    *_nearer, goal = stage.terrain.reachable(start, steps, taken)
    way = [cell for cell, _cost in stage.terrain.route(start, goal, taken) or ()]
    free = sorted(set(cells_of(stage.terrain.plan.whole)) - {*way, *taken})
    creature = game.bestiary.objects.get(key=game.foe).spec()
    for x, y in Random(1).sample(free, FOES):
        place_foes(gm, scene_id=scene_id, creatures=[creature], x=x, y=y)
    user = players[heroes.index(walker)].viewer.user
    return Expedition(
        slug, gm.viewer.user.username, user.username, issue_token(user, name="bench"), walker, way
    )


def time_sight(expedition: Expedition) -> list[float]:
    """Seconds for one viewer on each cell of the way, with nothing kept from before."""
    [stage] = open_stages(Campaign.objects.get(slug=expedition.slug).pk)
    times = []
    for cell in expedition.way:
        stage.terrain.plan.seen_from.cache_clear()
        started = perf_counter()
        stage.terrain.seen_from(cell, stage.sight)
        times.append(perf_counter() - started)
    return times
