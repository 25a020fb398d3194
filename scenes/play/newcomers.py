"""A ready character stands with the party once it is taken."""

from campaigns.engine import Act
from campaigns.memory import rows_of
from characters.models import Character
from scenes.models import OpenScene
from scenes.play import placing


def seat(act: Act, character: Character) -> None:
    """In the scene where anyone was brought last."""
    if openings := rows_of(OpenScene, campaign_id=act.campaign.pk).all():
        scene = max(openings, key=lambda opening: opening.number).scene
        placing.set_down(act, scene, [character])
