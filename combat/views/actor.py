"""The game's own parts of the table for whoever acts. Most actions leave them as they were."""

from typing import NamedTuple

from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.memory import remembered_latest
from campaigns.viewer import Viewer
from characters.selectors import kept_figure, stored_cards_for
from combat.game import game_of
from combat.selectors import Row
from rules.protocol import Effort


class Turn(NamedTuple):
    """What the buttons need of a `Row`."""

    current: bool
    round: int
    acted: bool
    may_act: bool

    @classmethod
    def of(cls, row: Row) -> "Turn":
        if not row.current:
            return cls(current=False, round=0, acted=False, may_act=False)
        return cls(True, row.round, row.acted, Effort.MAJOR in row.left)


class Panels(NamedTuple):
    facts: Markup
    buttons: Markup


@remembered_latest
def panels_for(viewer: Viewer, *, character_id: str, turn: Turn | None, on_a_grid: bool) -> Panels:
    actor = kept_figure(viewer, character_id)
    ready = not actor.is_down and (turn is None or turn.may_act)
    context = game_of(viewer).actor_context(viewer, actor) | {
        "viewer": viewer,
        "slug": viewer.campaign.slug,
        "card": stored_cards_for(viewer, [actor])[0],
        "seat": turn,
        "grid": on_a_grid,
        "ready": ready and turn is not None,
        "allowed": ready or viewer.is_gm,
    }
    templates = (f"{viewer.campaign.system}/fight/{name}.html" for name in Panels._fields)
    return Panels(*(Markup(render_to_string(template, context)) for template in templates))
