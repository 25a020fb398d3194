"""Starting and ending a fight, and combatants joining, leaving and hiding."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, PLAYERS, Act, Refusal, action
from campaigns.words import listed, phrase, working
from characters import game as characters
from characters.actions.naming import give_tags, is_letter
from characters.figure import Figure
from characters.models import Character
from characters.selectors import IN_PLAY, figures, kept_figure, known_to
from combat.actions.turns import announce_turn, kept_seat, move_on, present_order
from combat.game import game_of
from combat.grid.board import Board
from combat.models import Combatant, Fight
from combat.order import Order, Seat
from scenes.models import Side


def _seat(act: Act, fight: Fight, order: Order | None, figure: Figure, index: int, side: int) -> Seat:
    with act.dice.about(f"c{index}", figure):
        initiative = characters.game_of(act.viewer).roll_initiative(figure, act.dice)
    joined = max((seat.combatant.joined for seat in order.seats), default=0) if order else 0
    combatant = Combatant(
        fight=fight, character=figure.character, side=side, initiative=initiative.total, joined=joined + index
    )
    seat, pointer = Seat(combatant, figure), order.pointer if order else None
    # One whose place has gone by waits for the next round, unless the fight has barely begun.
    begun = order and any(other.combatant.done_round and not other.hidden for other in order.seats)
    missed = pointer and seat.rank < pointer.rank and (begun or seat.hidden)
    combatant.done_round = fight.round if missed else fight.round - 1
    combatant.save()
    act.say(listed([figure, working(initiative)], ": "), figure.character.insiders, detail=True)
    return seat


def _spawn(act: Act, creatures: list[dict[str, Any]], *, hidden: bool) -> list[Figure]:
    game, namesakes = game_of(act.viewer), defaultdict(list)
    made = [game.spawn(act, creature, hidden=hidden) for creature in creatures]
    for figure in made:
        namesakes[figure.character.name].append(figure.character)
    for batch in namesakes.values():
        give_tags(act, batch, letters=hidden)
    return made


@action("combat.join", gm_only=True, amendable=True)
def join(
    act: Act, *, character_ids: list[str], creatures: list[dict[str, Any]], hidden: bool = False
) -> None:
    bring_in(act, character_ids, creatures, hidden=hidden)


def bring_in(
    act: Act,
    character_ids: list[str],
    creatures: list[dict[str, Any]],
    *,
    hidden: bool = False,
    sides: Sequence[int] = (),
) -> None:
    """Bring characters and new NPCs into the fight, starting one if need be.

    `creatures` are specs of bestiary rows, one for each NPC, and `sides` are theirs.
    `hidden` applies to every NPC that joins, new or not.
    """
    order = Order.whole(act.campaign)
    if order:
        order.save(act)
    else:
        act.say(_("A fight begins"), tone="bad")
    fight = order.fight if order else Fight.objects.create(campaign=act.campaign)
    present = [seat.figure.character for seat in order.seats] if order else []
    chosen = (
        known_to(act.viewer)
        .filter(pk__in=character_ids, status__in=IN_PLAY)
        .exclude(pk__in=[c.pk for c in present])
    )
    newcomers = figures(act.viewer, chosen)
    for character in (figure.character for figure in newcomers):
        if hidden and character.is_npc and not character.hidden:
            character.hidden = True
            character.save()
    sides = [
        *(Side.FOES if f.character.is_npc else Side.PARTY for f in newcomers),
        *(sides or [Side.FOES] * len(creatures)),
    ]
    newcomers += _spawn(act, creatures, hidden=hidden)
    if not newcomers:
        raise Refusal(_("Choose who joins the fight."))
    seats = [
        _seat(act, fight, order, figure, index, sides[index - 1]) for index, figure in enumerate(newcomers, 1)
    ]
    for unseen, template in ((False, _("Initiative: %(list)s")), (True, _("Unseen: %(list)s"))):
        ranked = sorted((seat for seat in seats if seat.hidden == unseen), key=lambda seat: seat.rank)
        if names := [phrase("%(who)s (%(at)s)", who=s.figure, at=s.combatant.initiative) for s in ranked]:
            act.say(phrase(template, list=listed(names)), GM if unseen else EVERYONE)
    whole = Order(fight, [*(order.seats if order else ()), *seats])
    if not order:
        announce_turn(act, whole)
    if board := Board.of(whole):
        board.find_room()
    whole.save(act)


@action("combat.leave", gm_only=True)
def leave(act: Act, *, character_id: str) -> None:
    order, seat = kept_seat(act, character_id)
    game_of(act.viewer).release(seat)
    order.save(act)
    seat.combatant.delete()
    act.say(phrase(_("%(who)s leaves the fight"), who=seat.figure), seat.figure.character.witnesses)
    if (rest := present_order(act)).round_is_over:
        move_on(act, rest)


@action("combat.hide", gm_only=True)
def hide(act: Act, *, character_id: str) -> None:
    """To the players it reads like leaving the fight."""
    order, seat = kept_seat(act, character_id)
    character = seat.figure.character
    if not character.is_npc or character.hidden:
        raise Refusal(_("Only an NPC in plain sight can be hidden."))
    character.hidden = True
    character.save()
    act.say(phrase(_("%(who)s leaves the fight"), who=character), PLAYERS)
    act.say(phrase(_("%(who)s is hidden from the players"), who=character), GM)
    move_on(act, order)


def come_into_view(act: Act, character: Character) -> None:
    twins = Character.objects.filter(campaign=act.campaign, name=character.name, tag=character.tag)
    character.hidden = False
    if is_letter(character.tag) or twins.exclude(pk=character.pk).exists():
        give_tags(act, [character], letters=False)
    else:
        character.save()  # the players have met it under this number
    if board := Board.of(Order.whole(act.campaign)):
        board.expose(character.pk)
    act.say(phrase(_("%(who)s comes into view"), who=character), tone="bad")


@action("combat.reveal", gm_only=True)
def reveal(act: Act, *, character_id: str) -> None:
    character = kept_figure(act.viewer, character_id).character
    if not character.hidden:
        raise Refusal(_("The players already see this character."))
    come_into_view(act, character)


@action("combat.end_fight", gm_only=True, amendable=True)
def end_fight(act: Act) -> None:
    close_fight(act)


def close_fight(act: Act) -> None:
    order, game = present_order(act), game_of(act.viewer)
    game.settle(act, order, None)
    for seat in order.seats:
        game.release(seat)
    order.fight.ended = True
    act.say(phrase(_("The fight is over. Rounds: %(rounds)s"), rounds=order.fight.round), tone="good")
    order.save(act)
