"""The GM's plan: notes pinned beside the table."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.memory import remembered_as_is, rows_of
from campaigns.viewer import Viewer
from campaigns.writing.taps import Tap
from campaigns.writing.tasks import BOX
from scenes.models import Scene
from story.sessions.models import PlanNote, Session
from world.notes.models import Note
from world.notes.selectors import reading


@dataclass(frozen=True)
class Chapter:
    id: str  # the note's
    title: str
    html: str
    finished: bool  # it has tasks, and all are ticked


def pinned(viewer: Viewer, session_id: str | None = None) -> list[PlanNote]:
    rows = rows_of(PlanNote, campaign_id=viewer.campaign.pk).where(session_id=session_id)
    return sorted(rows, key=lambda row: row.position) if viewer.is_gm else []


def notes_of(viewer: Viewer, session: Session) -> list[Note]:
    """What a past session's plan was made of."""
    keys = [row.note_id for row in pinned(viewer, session.pk)]
    return rows_of(Note, campaign_id=viewer.campaign.pk).among(keys) if keys else []


def _chapter(viewer: Viewer, note_id: str) -> Chapter:
    read = reading(viewer, note_id)
    boxes = BOX.findall(read["note"].text)
    return Chapter(note_id, read["note"].title, read["html"], bool(boxes) and " " not in boxes)


@remembered_as_is
def chapters(viewer: Viewer) -> list[Chapter]:
    return [_chapter(viewer, key) for key in dict.fromkeys(row.note_id for row in pinned(viewer))]


def scene_tap(viewer: Viewer, target_id: str) -> Tap | None:
    """Beside a link to a scene, the GM has a button that takes the party there."""
    if viewer.is_gm and rows_of(Scene, campaign_id=viewer.campaign.pk).among([target_id]):
        return Tap(_("Open"), viewer.address("open-scene", target_id))
    return None
