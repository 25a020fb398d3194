"""All that a scene holds, found by the rows' own links: a new model is copied, moved and erased unasked.

A row belongs to a scene if it is of this app or among `PARTS`, and points at it as `scene`.
It owns what it points at one to one, as a character does its container, and the rows that point at either.
"""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps

from campaigns.engine import Act
from campaigns.memory import rows_of
from campaigns.models import Tracked, Upload
from campaigns.registry import Registry
from characters import turns
from characters.models import Character, RollCall, Status
from scenes.models import Glimpse, OpenScene, Scene, Token

_OF_PLAY = (OpenScene, Glimpse, RollCall)
_COPIED_APPS = ("scenes", "characters", "inventory")  # what an upper app ties to them stays with the original
PARTS = Registry[type[Tracked]]()  # an upper app's rows that the editor moves and erases


@cache
def _models() -> list[type[Tracked]]:
    tracked = (model for model in apps.get_app_config("scenes").get_models() if issubclass(model, Tracked))
    return [*(model for model in tracked if hasattr(model, "scene_id") and model not in _OF_PLAY), *PARTS]


def parts_of(scene: Scene) -> Iterator[Tracked]:
    for model in _models():
        yield from rows_of(model, scene_id=scene.pk).all()


def part_of(scene: Scene, row_id: str) -> Tracked | None:
    """A token goes by its character's id."""
    rows = (row for model in _models() for row in rows_of(model, scene_id=scene.pk).among([row_id]))
    return next(rows, None) or rows_of(Token, scene_id=scene.pk).first(character_id=row_id)


def _links(row: Tracked) -> list[Any]:
    """Its columns that name a game row which a copy of a scene cannot share."""
    named = (column for column in row._meta.fields if column.is_relation and getattr(row, column.attname))
    return [
        column
        for column in named
        if isinstance(column.related_model, type)
        and issubclass(column.related_model, Tracked)
        and column.related_model not in (Scene, Upload)
    ]


def _owned_by(row: Tracked) -> list[Tracked]:
    return [getattr(row, column.name) for column in _links(row) if column.one_to_one]


def foes_in(scene: Scene) -> list[Character]:
    """Its NPCs that no player keeps, friendly ones included."""
    standing = (token.character_id for token in rows_of(Token, scene_id=scene.pk).all())
    characters = rows_of(Character, campaign_id=scene.campaign_id).among(standing)
    return [character for character in characters if not character.in_party]


def _gathered(roots: list[Tracked]) -> dict[str, Tracked]:
    found: dict[str, Tracked] = {}
    while roots:
        row = roots.pop()
        if row.pk not in found and row._meta.app_label in _COPIED_APPS and not isinstance(row, _OF_PLAY):
            found[row.pk] = row
            roots += [*_owned_by(row), *row.children()]
    return found


def _renamed(value: Any, ids: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): _renamed(each, ids) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, ids) for each in value]
    return ids.get(value, value) if isinstance(value, str) else deepcopy(value)


def copy_contents(act: Act, scene: Scene, copy: Scene) -> list[Character]:
    """Returns the new foes, who wait unmet. The party, the dead and whatever names them are left out."""
    rows = _gathered([*parts_of(scene), *(foe for foe in foes_in(scene) if not foe.is_dead)])
    needs = {key: [getattr(row, column.attname) for column in _links(row)] for key, row in rows.items()}
    ids, foes = {scene.pk: copy.pk}, []
    for key in TopologicalSorter(dict(sorted(needs.items()))).static_order():
        here = key in rows and getattr(rows[key], "scene_id", scene.pk) == scene.pk
        if here and all(parent in ids for parent in needs[key]):
            ids[key] = act.new_id()
    for row in (rows[key] for key in ids if key in rows):
        twin = type(row)(**_renamed(row.as_row(), ids))
        if isinstance(twin, Character):
            twin.status = Status.PREPARED
            foes.append(twin)
        elif isinstance(twin, Token):
            twin.met = twin.spotted = False
        twin.save()
    return foes


def dismiss(foe: Character) -> None:
    """As it loses its place. One of a crowd is deleted; a fighter, or one with a name of its own, stays."""
    if foe.tag and not turns.current().is_fighting(foe):
        foe.container.delete()
    elif not foe.witnesses.players:
        foe.hidden = True
        foe.status = Status.ACTIVE if foe.status == Status.PREPARED else foe.status
        foe.save()


def remove(row: Tracked) -> None:
    """With what it owns."""
    owned = _owned_by(row)
    row.delete()
    for each in owned:
        if each.stored(each.pk):
            each.delete()
