"""Whom a character may aim at, and what a grid says of the way there."""

from dataclasses import dataclass
from typing import Generic

from django.utils.translation import gettext_lazy as _

from campaigns.engine import PLAYERS, Act
from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters import turns
from characters.figure import Figure
from characters.selectors import Card, GameFigure, figures_among, of_game, stored_card_for
from combat.grid.board import Sight, board_for
from combat.selectors import sides

ARMS_LENGTH = 1


@dataclass(frozen=True)
class Target(Generic[GameFigure]):
    figure: GameFigure
    card: Card
    distance: int | None  # unknown without a grid
    obstacle: Text | None


def obstacle(sight: Sight | None, actor: Figure, other: Figure, reach: int = 0) -> Text | None:
    """Why the grid keeps one from the other. With a `reach` of 0 any distance will do."""
    if sight is None or actor.pk == other.pk:
        return None
    cells = sight.between(actor.pk, other.pk)
    if cells is None:
        return _("The target is not in sight on the grid.")
    if not sight.has_line(actor.pk, other.pk):
        return _("A wall is in the way.")
    return beyond(cells, reach)


def beyond(cells: int, reach: int) -> Text | None:
    text = _("Out of reach. Cells to the target: %(cells)s; at most: %(reach)s.")
    return phrase(text, cells=cells, reach=reach) if 0 < reach < cells else None


def require_reach(act: Act, actor: Figure, other: Figure, reach: int = 0) -> None:
    """An approved request was within reach when it was made, wherever the two have gone since."""
    board = None if act.intent.approved else board_for(act, actor.pk)
    if board and (reason := obstacle(board.seen_by(act.viewer), actor, other, reach)):
        act.object(reason, "target")


def targets_for(
    viewer: Viewer, actor: GameFigure, sight: Sight | None, reach: int = 0
) -> list[Target[GameFigure]]:
    """Standing foes first, those within reach and nearer ahead; then the actor's side; then the fallen."""
    found = figures_among(viewer, [pk for pk in turns.ids_at_hand(viewer) if pk != actor.pk])
    targets = [
        Target(
            of_game(f, type(actor)),
            stored_card_for(viewer, f),
            sight.between(actor.pk, f.pk) if sight else None,
            obstacle(sight, actor, f, reach),
        )
        for f in found
        if not f.character.is_dead
    ]
    side = sides(viewer)
    return sorted(
        targets,
        key=lambda t: (
            t.card.down,
            side.get(t.card.id) == side.get(actor.pk),
            t.card.hidden,
            bool(t.obstacle),
            t.distance or 0,
        ),
    )


def announce_attack(act: Act, attacker: Figure, target: Figure, how: object) -> None:
    """When one of the two is hidden, the players learn only what happens to the other."""
    seen, target_seen = attacker.character.witnesses.players, target.character.witnesses.players
    text = phrase("%(who)s → %(target)s: %(how)s", who=attacker, target=target, how=how)
    act.say(text, attacker.character.witnesses & target.character.witnesses)
    if target_seen and not seen:
        act.say(phrase(_("Someone unseen → %(target)s"), target=target), PLAYERS)
    elif seen and not target_seen:
        act.say(phrase(_("%(who)s attacks blindly: %(how)s"), who=attacker, how=how), PLAYERS)
