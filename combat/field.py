"""The scene that a fight is on, and who in it would fight. It is the whole truth: the caller keeps it."""

from collections.abc import Iterable

from campaigns.memory import rows_of
from characters.models import Character
from combat.models import Combatant
from combat.order import running_fight
from rules.grid import distance
from scenes.models import Side
from scenes.sight.loading import open_stages, stage_under
from scenes.sight.stage import Stage

NEAR = 8  # cells: a foe this close to the party joins a fight, though nobody has seen it


def combatant_ids(campaign_id: int) -> list[str]:
    fight = running_fight(campaign_id)
    return [row.character_id for row in rows_of(Combatant, fight_id=fight.pk).all()] if fight else []


def field_of(campaign_id: int, joining: Iterable[str] = ()) -> Stage | None:
    """Where most of those who fight stand. If none stands anywhere, the scene last entered."""
    fighting = {*combatant_ids(campaign_id), *joining}
    return max(open_stages(campaign_id), key=lambda stage: len(fighting & stage.pieces.keys()), default=None)


def side_of(character: Character) -> int:
    if stage := stage_under(character.campaign_id, character.pk):
        return stage.pieces[character.pk].side
    return Side.FOES.value if character.is_npc else Side.PARTY.value


def likely_fighters(stage: Stage) -> list[str]:
    """The party there, and of the others on their feet, those whom it has met or is near."""
    party = [piece for piece in stage.pieces.values() if piece.in_party and not piece.dead]
    others = (piece for piece in stage.pieces.values() if not (piece.in_party or piece.down))
    foes = [p for p in others if p.met or any(distance(p.cell, own.cell) <= NEAR for own in party)]
    return [piece.id for piece in (*party, *foes)]
