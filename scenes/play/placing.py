"""Putting characters into a scene, and taking a scene out of play. These are steps of actions."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, product

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.memory import rows_of
from campaigns.registry import Registry
from characters import turns
from characters.models import Character, Status
from rules.grid import Cell, distance
from scenes.models import Catch, OpenScene, Scene, Side, Token
from scenes.sight.loading import open_stages, opening_of, stage_of
from scenes.sight.stage import Stage

OPENED: Registry[Callable[[Act, Scene], None]] = Registry()  # after the GM has brought anyone there


def token_of(scene_id: str, character_id: str) -> Token | None:
    return rows_of(Token, scene_id=scene_id).first(character_id=character_id)


def leave_scenes(act: Act, character: Character) -> None:
    for token in rows_of(Token, character_id=character.pk).all():
        token.delete()


def _cells_near(stage: Stage, cell: Cell) -> Iterator[Cell]:
    """On foot first; beyond the walls only when the room is full."""
    width, height = stage.terrain.plan.size
    yield from stage.terrain.nearest(cell)
    yield from sorted(product(range(width), range(height)), key=lambda other: distance(cell, other))


def set_down(
    act: Act, scene: Scene, characters: Iterable[Character], near: Cell | None = None, side: int | None = None
) -> None:
    """Give each a free cell near this one, by default the entrance, and take it out of any other open scene.

    One who was left here keeps its place, unless `near` is given.
    """
    stage, characters = stage_of(scene), list(characters)
    for other, character in product(open_stages(act.campaign.pk), characters):
        if other.scene.id != scene.pk and (elsewhere := token_of(other.scene.id, character.pk)):
            elsewhere.delete()
    own = {character.pk for character in characters}
    taken = {piece.cell for piece in stage.pieces.values() if piece.id not in own and not piece.down}
    start = near or scene.way_in
    free = _cells_near(stage, start if start in stage.terrain else (0, 0))
    for character in sorted(characters, key=lambda c: (c.pk not in stage.pieces, c.name, c.tag, c.pk)):
        token = token_of(scene.pk, character.pk)
        stays = [token.cell] if token and not near and token.cell in stage.terrain else []
        cell = next((c for c in chain(stays, free) if c not in taken), None) if scene.width else (0, 0)
        if cell is None:
            raise Refusal(_("The scene has no free cell left."))
        token = token or Token(
            scene=scene, character=character, side=Side.PARTY if character.in_party else Side.FOES
        )
        token.x, token.y, token.spotted = *cell, False
        token.side = token.side if side is None else side
        token.save()
        taken.add(cell)


def _set_status(act: Act, stage: Stage, old: str, new: str) -> None:
    for character in rows_of(Character, campaign_id=act.campaign.pk).among(stage.pieces):
        if (
            character.status == old
            and not stage.pieces[character.pk].in_party
            and not turns.current().is_fighting(character)
        ):
            character.status = new
            character.save()


def put_into_play(act: Act, scene: Scene, coming: Iterable[str]) -> None:
    """Put a scene into play for these characters. Others of the party who were left in it are gone."""
    opening = opening_of(scene)
    if opening is None:
        stage, coming = stage_of(scene), set(coming)
        elsewhere = {key for other in open_stages(act.campaign.pk) for key in other.pieces}
        for piece in stage.pieces.values():
            gone = piece.id in elsewhere or (piece.in_party and not piece.dead)
            if gone and piece.id not in coming and (token := token_of(scene.pk, piece.id)):
                token.delete()
        _set_status(act, stage, Status.PREPARED, Status.ACTIVE)
    opening = opening or OpenScene(campaign=act.campaign, scene=scene)
    opening.number = act.entry.number
    opening.save()


def take_out_of_play(act: Act, stage: Stage) -> None:
    """Its living NPCs wait there, unknown and outside time. Those in a fight go on without it."""
    _set_status(act, stage, Status.ACTIVE, Status.PREPARED)
    for catch in rows_of(Catch, scene_id=stage.scene.id).all():
        catch.call.delete()
    for opening in rows_of(OpenScene, campaign_id=act.campaign.pk).where(scene_id=stage.scene.id):
        opening.delete()


def bring(act: Act, scene: Scene, characters: list[Character], near: Cell | None = None) -> None:
    """A scene that they leave with no party and no fight in it closes, and keeps their places."""
    going = {character.pk for character in characters}
    everyone = rows_of(Character, campaign_id=act.campaign.pk)
    for stage in open_stages(act.campaign.pk):
        staying = [piece for piece in stage.pieces.values() if piece.id not in going and not piece.dead]
        fighting = map(turns.current().is_fighting, everyone.among(piece.id for piece in staying))
        if stage.scene.id != scene.pk and not any(piece.in_party for piece in staying) and not any(fighting):
            take_out_of_play(act, stage)
    put_into_play(act, scene, going)
    set_down(act, scene, characters, near)


def enter(
    act: Act, scene: Scene, character: Character, near: Cell | None = None, side: int | None = None
) -> None:
    """Into an open scene. An NPC is in one place only, so it leaves any scene that it waited in."""
    for token in rows_of(Token, character_id=character.pk).all() if character.is_npc else ():
        if token.scene_id != scene.pk:
            side = token.side if side is None else side
            token.delete()
    if character.status == Status.PREPARED:
        character.status = Status.ACTIVE
        character.save()
    set_down(act, scene, [character], near, side)
