"""The table: the order, the scene and the journal on one screen."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.selectors import journal
from campaigns.updates.regions import is_due
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from characters import game as characters_game
from characters import turns
from characters.figure import Figure
from characters.selectors import card_for, figures_among, party_ids, stored_cards_for
from combat.first_steps import first_steps
from combat.game import game_of
from combat.selectors import FightView, Row, order_to_read
from combat.views.actor import Turn, panels_for
from rules.grid import Gait
from scenes.sight.view import View
from scenes.table.selectors import chosen_view, reach_of, scene_context

JOURNAL_SIZE = 20  # in entries, of which a long post counts for several


def _actor(viewer: Viewer, present: list[Figure], fight: FightView | None, chosen: str) -> Figure | None:
    """Whose actions the viewer is offered: the one they picked, the one whose turn it is, or their own."""
    cards = stored_cards_for(viewer, present) if viewer.plays else []
    kept = {card.id: figure for figure, card in zip(present, cards, strict=False) if card.kept}
    own = [figure.pk for figure in kept.values() if not viewer.is_gm]
    current = [fight.current.card.id] if fight and fight.current else []
    return next((kept[pk] for pk in (chosen, *current, *own) if pk in kept), None)


def _reaches(view: View | None, actor: Figure, seat: Row | None) -> list[tuple[Gait, int, str]]:
    """Each way to move that its turn still has room for: how far that goes, and where."""
    if not (view and view.stage.scene.has_grid and actor.pk in view.pieces and seat and seat.current):
        return []
    spent = turns.current().cells_spent(actor.character)
    left = ((gait, gait.cells - spent) for gait in actor.gaits() if seat.left.issuperset(gait.takes))
    return [(gait, cells, reach_of(view, actor.pk, gait, cells)) for gait, cells in left if cells > 0]


@campaign_view("GET")
def table(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    read, system = order_to_read(viewer.campaign), viewer.campaign.system
    order, fight = (read.order, read.fight_for(viewer)) if read else (None, None)
    fighters = fight.figures if fight else []
    bystanders = figures_among(viewer, [pk for pk in party_ids(viewer) if not (fight and fight.row_of(pk))])
    picked, current = request.GET.get("as", ""), fight.current.card.id if fight and fight.current else ""
    view = chosen_view(viewer, request.GET.get("scene", ""), picked, current)
    standing = figures_among(viewer, [picked]) if view and picked in view.pieces else []
    present = fighters + bystanders + standing
    here = [figure for figure in present if view and figure.pk in view.pieces]
    actor = _actor(viewer, here if view and "scene" in request.GET else present, fight, picked)
    if actor and view and actor.pk not in view.pieces:
        view = chosen_view(viewer, "", actor.pk, current)
    page = journal.page_for(viewer, JOURNAL_SIZE)
    context: dict[str, Any] = {
        "fight": fight,
        "prompts": [],
        "bystanders": stored_cards_for(viewer, bystanders),
        "page": page.within(JOURNAL_SIZE),
        "gm_tools": f"{system}/gm_tools.html",
        "game_buttons": f"{system}/new_character.html",
    }
    if viewer.is_gm and not fight:
        context["steps"] = first_steps(viewer, has_party=bool(bystanders), long_journal=bool(page.older))
    context |= game_of(viewer).scene(viewer, fighters + bystanders, order, view)
    context |= scene_context(viewer, view, actor if is_due(request, "play") else None, current)
    if viewer.is_gm:
        last_roll = page.last_roll
        asking = characters_game.game_of(viewer)
        context["prompts"] = asking.prompts(
            viewer, fighters + bystanders, last_roll.id if last_roll else None
        )
    if actor:
        seat = fight.row_of(actor.pk) if fight else None
        context |= {
            "card": seat.card if seat else card_for(viewer, actor),
            "seat": seat,
            "picked": actor.pk == picked,
            "reaches": _reaches(view, actor, seat),
            "actor_panels": panels_for(
                viewer,
                character_id=actor.pk,
                turn=Turn.of(seat) if seat else None,
                on_a_grid="grid" in context,
            ),
        }
    return show(request, viewer, "combat/table.html", context)
