"""Whom a character may aim at, and what a scene says of the way there."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters import turns
from characters.figure import Figure
from characters.selectors import Card, GameFigure, cards_among, figures_among, of_game, stored_cards_for
from combat.selectors import sides
from combat.telling import besides
from rules.scenes.light import Daylight
from scenes.selectors import view_round
from scenes.sight.loading import is_phantom
from scenes.sight.view import View

ARMS_LENGTH = 1


@dataclass(frozen=True)
class Target(Generic[GameFigure]):
    figure: GameFigure
    card: Card
    distance: int | None  # unknown without a grid
    obstacle: Text | None


@dataclass(frozen=True)
class Shot:
    """What a scene says of an attack."""

    cells: int | None = None
    poor_light: bool = False
    cover: bool = False


def measure(view: View | None, actor_id: str, target_id: str, said: Mapping[str, Any]) -> Shot:
    """`said` may overrule the scene, with "yes" or "no" under `poor_light` and `cover`."""
    cells = view.between(actor_id, target_id) if view else None
    found = {"poor_light": False, "cover": False}
    if view and cells is not None:
        start, end = view.pieces[actor_id].cell, view.pieces[target_id].cell
        dim = view.stage.scene.daylight != Daylight.DAY
        found = {
            "poor_light": dim and not view.stage.is_lit(end),
            "cover": view.terrain.gives_cover(start, end),
        }
    return Shot(cells, **{name: said[name] == "yes" if said.get(name) else so for name, so in found.items()})


def is_unseen(attacker: Figure, target: Figure | None) -> bool:
    """By the whole party, or by the player whose character it attacks."""
    seen, owner = attacker.character.witnesses, target.character.owner_id if target else None
    return attacker.character.hidden or not (seen.includes(owner, False) if owner else seen.has_players)


def obstacle(view: View | None, actor: Figure, other: Figure, reach: int = 0) -> Text | None:
    """Why the scene keeps one from the other. With a `reach` of 0 any distance will do."""
    if view is None or actor.pk == other.pk:
        return None
    cells = view.between(actor.pk, other.pk)
    if cells is None:
        return _("The target is not in sight.")
    if not view.has_line(actor.pk, other.pk):
        return _("A wall is in the way.")
    return beyond(cells, reach)


def beyond(cells: int, reach: int) -> Text | None:
    text = _("Out of reach. Cells to the target: %(cells)s; at most: %(reach)s.")
    return phrase(text, cells=cells, reach=reach) if 0 < reach < cells else None


def require_reach(act: Act, actor: Figure, other: Figure, reach: int = 0) -> None:
    """An approved request was within reach when it was made, wherever the two have gone since."""
    view = None if act.intent.approved else view_round(act.viewer, actor.pk)
    if reason := obstacle(view, actor, other, reach):
        act.object(reason, "target")


def _others_at_hand(viewer: Viewer, actor: Figure) -> list[str]:
    return sorted(turns.current().ids_at_hand(viewer) - {actor.pk})


def target_cards(viewer: Viewer, actor: Figure) -> list[Card]:
    """Those of `targets_for` by name alone, which is enough to check a choice and spares tracing lines."""
    cards = cards_among(viewer, _others_at_hand(viewer, actor))
    return sorted((card for card in cards if not card.dead), key=lambda card: card.name)


def targets_for(
    viewer: Viewer, actor: GameFigure, view: View | None, reach: int = 0
) -> list[Target[GameFigure]]:
    """Standing foes first, those within reach and nearer ahead; then the actor's side; then the fallen."""
    found = figures_among(viewer, _others_at_hand(viewer, actor))
    targets = [
        Target(
            of_game(f, type(actor)),
            card,
            view.between(actor.pk, f.pk) if view else None,
            obstacle(view, actor, f, reach),
        )
        for f, card in zip(found, stored_cards_for(viewer, found), strict=True)
        if not f.character.is_dead
    ]
    side = {key: piece.side for key, piece in (view.pieces if view else {}).items()} | sides(viewer)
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
    """A player who sees only one of the two learns only what happens to that one."""
    seen, target_seen = attacker.character.witnesses, target.character.witnesses
    act.say(phrase("%(who)s → %(target)s: %(how)s", who=attacker, target=target, how=how), seen & target_seen)
    act.say(phrase(_("Someone unseen → %(target)s"), target=target), besides(act, target_seen, seen))
    text = (
        _("%(who)s → someone unseen: %(how)s")
        if target_seen.has_players
        else _("%(who)s attacks blindly: %(how)s")
    )
    if is_phantom(target):
        text = _("%(who)s attacks the empty air: %(how)s")
    act.say(phrase(text, who=attacker, how=how), besides(act, seen, target_seen))
