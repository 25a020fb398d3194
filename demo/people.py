"""People for either demo: some met, some not, one in a guise, and their ties."""

from dataclasses import dataclass

from combat.game import game_of
from demo.cast import Cast
from demo.portraits import portrait
from scenes.models import Scene
from story.people import actions, staging
from story.people.models import Person
from world.models import Faction, Place


@dataclass(frozen=True)
class Someone:
    """A trader of this name is the same person."""

    name: str
    looks: str  # the traits of the portrait
    text: str = ""
    notes: str = ""
    guise: str = ""
    place: str = ""
    faction: str = ""
    met: bool = True


@dataclass(frozen=True)
class Folk:
    people: list[Someone]
    ties: list[tuple[str, str, str]]  # who, how, and with whom or where; a secret one begins «Тайна:»
    waiting: tuple[str, str, str]  # who, on which creature's sheet, in which scene


def build(cast: Cast, folk: Folk) -> None:
    gm, campaign = cast.gm, cast.gm.viewer.campaign
    people, places, factions = (
        dict(model.objects.filter(campaign=campaign).values_list("name", "pk"))
        for model in (Person, Place, Faction)
    )
    for one in folk.people:
        values = {
            "name": one.name,
            "guise": one.guise,
            "portrait": portrait(campaign.system, one.name, one.looks),
            "text": one.text,
            "notes": one.notes,
            "place_id": one.place and places[one.place],
            "faction_id": one.faction and factions[one.faction],
        }
        values = {column: value for column, value in values.items() if value}
        done = actions.write_person(gm, person_id=people.get(one.name, ""), values=values, met=one.met)
        people[one.name] = str(done.value)
    for who, label, other in folk.ties:
        end = {"other_id": people[other]} if other in people else {"place_id": places[other]}
        tie = {"person_id": people[who], "label": label, "hidden": label.startswith("Тайна:")}
        actions.write_tie(gm, values=tie | end)


def stage(cast: Cast, folk: Folk) -> None:
    """Once the scenes are prepared."""
    viewer, (who, creature, scene) = cast.gm.viewer, folk.waiting
    staging.place_person(
        cast.gm,
        person_id=Person.objects.get(campaign=viewer.campaign, name=who).pk,
        scene_id=Scene.objects.get(campaign=viewer.campaign, name=scene).pk,
        creature=game_of(viewer).bestiary.objects.get(key=creature).spec(),
    )
