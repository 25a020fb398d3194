"""Ending, delaying and reordering turns."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Refusal, action
from campaigns.models.tracked import Recorder
from campaigns.words import phrase
from characters import game as characters
from characters.models import Character
from characters.selectors import kept_figure
from combat.game import game_of
from combat.models import Fight
from combat.order import Order, Seat
from combat.telling import besides
from rules.protocol import Effort
from scenes.play.walking import require_leave_to_move
from scenes.selectors import view_round
from scenes.sight.loading import open_stages


def present_order(act: Act) -> Order:
    order = Order.whole(act.campaign)
    if order is None:
        raise Refusal(_("There is no fight going on."))
    return order


def kept_seat(act: Act, character_id: str) -> tuple[Order, Seat]:
    kept_figure(act.viewer, character_id)
    order = present_order(act)
    seat = order.seat_of(character_id)
    if seat is None:
        raise Refusal(_("This character is not in the fight."))
    return order, seat


def _own_turn(act: Act, character_id: str, round_: int) -> tuple[Order, Seat]:
    """Even the GM is stopped here: a second tap on a stale page must not skip the next turn."""
    order, seat = kept_seat(act, character_id)
    if (
        seat not in (order.current(for_gm=False), order.current(for_gm=True))
        or order.round_of(seat) != round_
    ):
        raise Refusal(_("That turn is already over."))
    return order, seat


def announce_turn(act: Act, order: Order) -> None:
    shown, real = order.current(for_gm=False), order.current(for_gm=True)
    if shown:
        text = _("Round %(round)s, turn: %(who)s")
        act.say(phrase(text, round=order.fight.round, who=shown.figure), shown.seen_by)
        unaware = besides(act, EVERYONE, shown.seen_by)
        act.say(phrase(text, round=order.fight.round, who=_("someone unseen")), unaware)
    if real and real is not shown:
        act.say(phrase(_("First, unseen: %(who)s"), who=real.figure), GM, tone="warn")


def move_on(act: Act, order: Order) -> None:
    """After somebody has dropped out of the order. If that ends the round, it ends as after their turn."""
    order.move_on_if_needed()
    if order.round_is_over:
        announce_turn(act, order)
    order.save(act)


def close_the_round(act: Act, written: Recorder) -> None:
    """After any action: whoever was to act may have fallen, gone or dropped out of sight."""
    if written.topics & {Character.topic, Fight.topic} or (written.before and open_stages(act.campaign.pk)):
        while order := Order.at_a_glance(act.campaign):
            if not (order.round_is_over or order.lost_sight_of_current):
                return
            announce_turn(act, order)
            order.save(act)


@action("combat.end_turn", amendable=True, free=True)
def end_turn(act: Act, *, character_id: str, round: int) -> None:
    order, seat = _own_turn(act, character_id, round)
    if view := view_round(act.viewer, character_id):
        require_leave_to_move(act, view, seat.figure)  # a roll to escape a hazard comes first
    game_of(act.viewer).settle(act, order, seat)
    characters.game_of(act.viewer).end_turn(act, seat.figure)
    order.finish(seat)
    if seat.hidden:
        act.say(phrase(_("%(who)s ends the turn unseen"), who=seat.figure), GM)
    else:
        announce_turn(act, order)
    order.save(act)


@action("combat.delay")
def delay(act: Act, *, character_id: str, round: int) -> None:
    order, seat = _own_turn(act, character_id, round)
    if seat.combatant.owed:
        raise Refusal(_("An unseen turn waits by itself: the players can go on meanwhile."))
    if seat.combatant.spent.filter(round=round).exclude(effort=Effort.REACTION).exists():
        act.object(phrase(_("%(who)s: this turn's action is already spent."), who=seat.figure))
    seat.combatant.waiting, order.fight.turn = True, ""
    order.move_on_if_needed()
    if order.pointer is seat:
        raise Refusal(_("Nobody is left to wait for in this round."))
    act.say(phrase(_("%(who)s delays"), who=seat.figure), seat.seen_by)
    announce_turn(act, order)
    order.save(act)


@action("combat.step_in")
def step_in(act: Act, *, character_id: str) -> None:
    """Stop delaying, and go straight after whoever is acting."""
    order, seat = kept_seat(act, character_id)
    if not seat.combatant.waiting:
        raise Refusal(_("This character is not delaying."))
    seat.combatant.waiting = False
    act.say(phrase(_("%(who)s goes next"), who=seat.figure), seat.figure.character.witnesses)
    order.save(act)


@action("combat.give_turn", gm_only=True)
def give_turn(act: Act, *, character_id: str) -> None:
    """Whoever was acting keeps their turn for later in the round."""
    order, seat = kept_seat(act, character_id)
    if seat.figure.is_down:
        raise Refusal(_("The fallen have no turn. Restore some health, or act for them out of turn."))
    combatant = seat.combatant
    if seat.hidden:
        combatant.owed, combatant.done_round = True, order.fight.round
        act.say(phrase(_("First, unseen: %(who)s"), who=seat.figure), GM, tone="warn")
    else:
        combatant.owed, combatant.done_round, order.fight.turn = False, order.fight.round - 1, combatant.pk
        announce_turn(act, order)
    order.save(act)


@action("combat.set_initiative", gm_only=True)
def set_initiative(act: Act, *, character_id: str, initiative: int) -> None:
    order, seat = kept_seat(act, character_id)
    text = phrase(
        _("%(who)s: initiative %(old)s → %(new)s"),
        who=seat.figure,
        old=seat.combatant.initiative,
        new=initiative,
    )
    seat.combatant.initiative = initiative
    act.say(text, seat.figure.character.witnesses)
    order.save(act)
