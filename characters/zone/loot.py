"""What Zone adds to the table's panel of loot."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from characters.fallen import unsearched
from characters.models import Character
from characters.zone.models import ZoneVitals
from rules.zone.stashes import Guard

# What the players are told of each guard, and the words on the button that beats it.
_GUARDS = {
    Guard.HIDDEN: (_("There may be something to find here."), _("Look around")),
    Guard.LOCKED: (_("The stash is locked."), _("Pick the lock")),
    Guard.TRAPPED: (_("The stash is trapped. A slip will set it off."), _("Disarm")),
}


def bodies(viewer: Viewer) -> list[Character]:
    return unsearched(viewer, ZoneVitals)


def table_context(viewer: Viewer) -> dict[str, Any]:
    return {
        "bodies": bodies(viewer) if viewer.is_gm else (),
        "guards": [(guard, *words) for guard, words in _GUARDS.items()],
    }
