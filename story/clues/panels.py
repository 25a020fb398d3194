"""The clues on other pages, for the GM. The table is in a hurry, so its part is remembered as HTML."""

from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from story.clues.models import ClueSpot
from story.clues.selectors import ClueCard, clue_cards, players_of, whereabouts

MOST_LOOSE = 5  # clues of no scene that are offered beside one; a dialog has the rest


def clues_in(viewer: Viewer, scene_id: str) -> list[tuple[ClueCard, ClueSpot]]:
    """The unfound come first."""
    spots = whereabouts(viewer)
    cards = sorted(clue_cards(viewer).values(), key=lambda card: card.found)
    return [(card, spot) for card in cards for spot, _ in spots.get(card.id, ()) if spot.scene_id == scene_id]


@remembered_as_is
def clues_beside(viewer: Viewer, scene_id: str) -> Markup:
    """With no scene, only the button that lists them."""
    cards, spots = clue_cards(viewer).values(), whereabouts(viewer)
    unfound = [card for card in cards if not card.found]
    context = {
        "slug": viewer.campaign.slug,
        "scene_id": scene_id,
        "here": [card for card, _spot in clues_in(viewer, scene_id)],
        "loose": [card for card in unfound if scene_id and card.id not in spots][:MOST_LOOSE],
        "unfound": len(unfound),
        "players": players_of(viewer),
    }
    return Markup(render_to_string("clues/beside.html", context) if viewer.is_gm and cards else "")
