"""A ready character stands with the party once it is taken, and nowhere while it waits."""

from campaigns.engine import Act
from campaigns.memory import rows_of
from characters.models import Character
from scenes.models import OpenScene, Token
from scenes.play import placing


def seat(act: Act, character: Character) -> None:
    """In the scene where anyone was brought last."""
    if openings := rows_of(OpenScene, campaign_id=act.campaign.pk).all():
        scene = max(openings, key=lambda opening: opening.number).scene
        placing.set_down(act, scene, [character])


def unseat(act: Act, character: Character) -> None:
    for token in rows_of(Token, character_id=character.pk).all():
        token.delete()
