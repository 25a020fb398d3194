"""What the library and the editor show. All of it is the GM's."""

from collections import Counter
from dataclasses import dataclass, replace

from django.http import Http404

from campaigns.memory import rows_by, rows_of
from campaigns.models import Entry
from campaigns.selectors import asides, journal
from campaigns.selectors.entry_views import EntryView
from campaigns.viewer import Viewer
from campaigns.words import Text, in_language
from characters.models import Character
from characters.selectors import party_with_companions
from rules.grid import Cell
from scenes.models import Door, Exit, Light, Pin, Scene, Token
from scenes.preparing.contents import foes_in
from scenes.preparing.tools import tools_for
from scenes.selectors import library_for
from scenes.sight.loading import MARKS, opening_of, piece_of, stage_of
from scenes.sight.view import View

DELETED_SHOWN = 5
_BIRTHS = ("scenes.create", "scenes.duplicate", "scenes.import")  # the editor's Undo stops short of these


@dataclass(frozen=True)
class SceneCard:
    scene: Scene
    is_open: bool
    foes: list[tuple[str, int]]  # the living, by name
    hostile: set[str]  # those of the names that are not on the party's side
    doors: int
    lights: int
    marks: list[tuple[Text, int]]  # by the tool that makes them


def scene_card(viewer: Viewer, scene: Scene) -> SceneCard:
    names = {foe.pk: in_language(foe.name, foe.name_en) for foe in foes_in(scene) if not foe.is_dead}
    opposed = {token.character_id for token in rows_of(Token, scene_id=scene.pk).all() if token.side}
    kinds = Counter(mark.kind for marks_of in MARKS for mark in marks_of(scene.pk))
    marks = (
        (tool.label, sum(kinds[kind] for kind in tool.kinds or [tool.key])) for tool in tools_for(viewer)
    )
    return SceneCard(
        scene=scene,
        is_open=opening_of(scene) is not None,
        foes=sorted(Counter(names.values()).items()),
        hostile={name for pk, name in names.items() if pk in opposed},
        doors=len(rows_of(Door, scene_id=scene.pk)),
        lights=len(rows_of(Light, scene_id=scene.pk)),
        marks=[(label, count) for label, count in marks if count],
    )


def scene_cards(viewer: Viewer) -> list[SceneCard]:
    """Those in play come first."""
    scenes = library_for(viewer)
    for model in (Token, Door, Light, Exit, Pin):
        rows_by(model, "scene_id", [scene.pk for scene in scenes])  # a query for each kind, not each scene
    return sorted((scene_card(viewer, scene) for scene in scenes), key=lambda card: not card.is_open)


def lately_deleted(viewer: Viewer) -> list[EntryView]:
    """The journal does not show them, so the library offers their undo."""
    deletions = journal.entries_for(viewer, with_asides=True).filter(kind="scenes.delete", undone_by=None)
    return journal.present_all(viewer, list(deletions.values_list("pk", flat=True)[:DELETED_SHOWN]))


def step_to_undo(viewer: Viewer, scene: Scene) -> Entry | None:
    last = asides.step_to_undo(viewer, scene.pk)
    return last if last and last.kind not in _BIRTHS else None


def lookers(viewer: Viewer, scene: Scene) -> list[Character]:
    """Whose eyes the scene can be previewed through: the party's, then those of its own NPCs."""
    party = party_with_companions(viewer)
    foes = (foe for foe in foes_in(scene) if not foe.is_dead)
    return [*party.order_by("is_npc", "name", "tag"), *sorted(foes, key=str)]


def view_through(viewer: Viewer, scene: Scene, character_id: str, cell: Cell | None) -> View:
    """As it would be with this character standing there; by default where it stands, or at the entrance."""
    character = next((each for each in lookers(viewer, scene) if each.pk == character_id), None)
    if character is None:
        raise Http404
    stage, own = stage_of(scene), rows_of(Token, scene_id=scene.pk).first(character_id=character_id)
    if not opening_of(scene):
        stage = replace(stage, pieces={k: p for k, p in stage.pieces.items() if p.dead or not p.in_party})
    cells = (cell, own and own.cell, scene.entrance, (0, max(scene.height - 1, 0)))
    token = own or Token(character=character, side=0, met=True)
    token.x, token.y = next(each for each in cells if each and each in stage.terrain)
    piece = piece_of(token, character)
    stage = stage.with_piece(piece)
    kept = [key for key in stage.party if piece.owner_id and stage.pieces[key].owner_id == piece.owner_id]
    shared = piece.in_party and viewer.settings.shared_sight
    return View(stage, stage.party if shared else tuple(kept or [piece.id]), frozenset(kept or [piece.id]))
