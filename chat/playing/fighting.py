"""A turn and an attack, as buttons."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.words import word
from characters.figure import Figure
from characters.selectors import Card, kept_figure
from chat.game import Way
from chat.models import Button
from chat.outbox.pages import Row
from chat.playing.games import game_of
from chat.playing.notes import Note, button, heading, in_rows
from combat.order import Order
from combat.selectors import fight_for, sides
from combat.targets import Target, targets_for
from rules.protocol import Effort
from scenes.selectors import view_round

QUICK_TARGETS = 3  # on the turn's own message
MOST_TARGETS = 20


class Turn(NamedTuple):
    character_id: str
    round: int
    key: str


def own_turn(viewer: Viewer) -> Turn | None:
    """A GM plays those who are nobody's."""
    order = Order.whole(viewer.campaign) if viewer.plays else None
    seat = order and order.current(for_gm=viewer.is_gm)
    if not order or not seat:
        return None
    owner, round_ = seat.figure.character.owner_id, order.round_of(seat)
    is_own = owner == viewer.user.pk or (owner is None and viewer.is_gm)
    return Turn(seat.figure.pk, round_, f"turn:{seat.combatant.pk}:{round_}") if is_own else None


def _during(viewer: Viewer, figure: Figure) -> str:
    turn = own_turn(viewer)
    return turn.key if turn and turn.character_id == figure.pk else ""


def state_of(card: Card) -> str:
    health = card.state if card.health is None else f"{card.health}/{card.max_health}"
    return ", ".join(map(str, (health, *card.signs)))


def _weapon_name(weapon: Any, way: Way) -> str:
    rounds = "" if weapon.rounds is None else f" ({weapon.rounds})"
    return ", ".join(filter(None, (f"{word(weapon.gear.name)}{rounds}", way.label)))


def _in_hand(viewer: Viewer, figure: Figure) -> list[Any]:
    game = game_of(viewer)
    return [weapon for weapon in game.attacks.weapons(figure) if weapon.in_hand and game.ways(weapon)]


def _targets(viewer: Viewer, figure: Figure, way: Way) -> list[Target[Any]]:
    return targets_for(viewer, figure, view_round(viewer, figure.pk), way.reach)


def _against(
    figure: Figure, weapon: Any, way: Way, target: Target[Any], *, acts: bool = True
) -> list[Button]:
    """An attack or, where the scene is in the way, a walk."""
    which = {"character_id": figure.pk, "target_id": target.card.id}
    if target.obstacle:
        walk = button(_("Walk up to: %(who)s") % {"who": target.card.name}, "approach", **which)
        return [] if target.distance is None else [walk]
    label = _("Attack: %(who)s") % {"who": target.card.name}
    return [button(label, "attack", weapon_key=weapon.key, options=way.options, **which)] if acts else []


def _quick_buttons(viewer: Viewer, figure: Figure, left: frozenset[Effort]) -> Iterator[list[Button]]:
    game, side, acts = game_of(viewer), sides(viewer), Effort.MAJOR in left
    for weapon in _in_hand(viewer, figure)[:1]:
        way = game.ways(weapon)[0]
        if acts and weapon.rounds == 0:
            yield from in_rows(game.reloads(figure, weapon))
            continue
        standing = (each for each in _targets(viewer, figure, way) if not each.card.down)
        foes = [each for each in standing if side.get(each.card.id) not in (None, side.get(figure.pk))]
        yield from (_against(figure, weapon, way, foe, acts=acts) for foe in foes[:QUICK_TARGETS])


def turn_note(viewer: Viewer, turn: Turn) -> Note:
    order, figure = Order.whole(viewer.campaign), kept_figure(viewer, turn.character_id)
    assert order
    fight, who = fight_for(viewer, order), {"character_id": figure.pk}
    rows = [heading(viewer, _("Your turn: %(who)s") % {"who": figure})]
    rows += [
        Row(f"{'▸' if row.current else '•'} {row.card.name}: {state_of(row.card)}") for row in fight.rows
    ]
    for weapon in _in_hand(viewer, figure)[:1]:
        rows.append(
            Row(_("In hand: %(what)s") % {"what": _weapon_name(weapon, game_of(viewer).ways(weapon)[0])})
        )
    buttons = [
        *_quick_buttons(viewer, figure, fight.current.left if fight.current else frozenset()),
        [
            button(_("Weapons…"), "weapons", **who),
            button(_("Check…"), "checks", **who),
            button(_("My sheet"), "sheet", **who),
        ],
        [button(_("End turn"), "end_turn", round=turn.round, **who)],
    ]
    return Note(rows, buttons, turn.key)


def targets_note(viewer: Viewer, figure: Figure, weapon: Any, way: Way) -> Note:
    targets = _targets(viewer, figure, way)[:MOST_TARGETS]
    rows = [heading(viewer, f"{figure}: {_weapon_name(weapon, way)}")]
    rows += [Row(f"• {t.card.name}: {state_of(t.card)}. {t.obstacle or ''}".strip()) for t in targets]
    buttons = [_against(figure, weapon, way, target) for target in targets]
    return Note(
        rows if targets else [*rows, Row(_("There is nobody to attack."))], buttons, _during(viewer, figure)
    )


def usual_attack(viewer: Viewer, figure: Figure) -> tuple[Any, Way] | None:
    return next(((weapon, game_of(viewer).ways(weapon)[0]) for weapon in _in_hand(viewer, figure)), None)


def weapons_note(viewer: Viewer, figure: Figure) -> Note:
    game, buttons = game_of(viewer), list[Button]()
    for weapon in sorted(game.attacks.weapons(figure), key=lambda weapon: not weapon.in_hand):
        which = {"character_id": figure.pk, "weapon_key": weapon.key}
        if weapon.in_hand:
            ways = enumerate(game.ways(weapon))
            buttons += [button(_weapon_name(weapon, way), "targets", way=at, **which) for at, way in ways]
            buttons += game.reloads(figure, weapon)
        else:
            buttons.append(button(f"{_('Wield')}: {word(weapon.gear.name)}", "wield", **which))
    return Note([heading(viewer, f"{figure}: {_('With what')}")], in_rows(buttons), _during(viewer, figure))
