"""The Undo and Redo of a page whose steps are set aside from the journal. Both are the GM's."""

from campaigns.models import Entry
from campaigns.viewer import Viewer


def step_to_undo(viewer: Viewer, under: str) -> Entry | None:
    steps = Entry.objects.filter(campaign=viewer.campaign, aside=under, applied__isnull=False)
    return steps.filter(undone_by=None).order_by("-applied").first()


def step_to_redo(viewer: Viewer, under: str) -> Entry | None:
    """The last to be undone, unless something new has been done since."""
    own = Entry.objects.filter(campaign=viewer.campaign, aside=under)
    newest = own.filter(applied__isnull=False).order_by("-number").values("number")[:1]
    undoings = own.filter(kind="campaigns.undo", number__gt=newest)
    return Entry.objects.filter(undone_by__in=undoings).order_by("-undone_by__number").first()
