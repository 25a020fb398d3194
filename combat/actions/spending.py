"""Charging a character's deeds to its turn. Each game's `Figure.turn_holds` says how many fit."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.figure import Figure
from characters.models import Character
from characters.selectors import known_among, party_ids
from characters.turns import Turns
from combat.models import Spent
from combat.order import Order, Seat, combatant_of, running_fight
from combat.selectors import sides
from combat.targets import ARMS_LENGTH, require_reach
from rules.protocol import Effort
from scenes.selectors import ids_in_sight

DOOR, WALK = "door", "walk"  # beside the efforts, a turn records each cell spent on a door, and its move
_ALREADY_SPENT = {
    Effort.MAJOR: _("%(who)s: this turn's action is already spent."),
    Effort.MINOR: _("%(who)s: this turn's move is already spent."),
    Effort.REACTION: _("%(who)s has already reacted in this round."),
}


def _turn_charged(act: Act, order: Order, seat: Seat) -> int:
    """Its round. An approved request belongs to the turn in which it was made, though that may be over."""
    round_ = order.round_of(seat)
    if seat not in (order.current(for_gm=False), order.current(for_gm=act.viewer.is_gm)):
        if act.intent.approved:
            round_ = seat.combatant.done_round
        else:
            act.object(phrase(_("%(who)s: it is someone else's turn."), who=seat.figure))
    return act.memo.setdefault(seat.combatant.pk, round_)


class FightTurns(Turns):
    def charge(self, act: Act, character: Character, effort: Effort = Effort.MAJOR, deed: str = "") -> int:
        if not (found := self._seat(act, character)):
            return 0
        order, seat = found
        round_ = order.round_of(seat) if effort is Effort.REACTION else _turn_charged(act, order, seat)
        most = seat.figure.turn_holds[effort]
        earlier = len(rows_of(Spent, combatant_id=seat.combatant.pk).where(round=round_, effort=effort))
        if most is not None and earlier >= most:
            act.object(phrase(_ALREADY_SPENT[effort], who=character))
        Spent.objects.create(
            combatant=seat.combatant, round=round_, effort=effort, deed=deed, earlier=earlier
        )
        return earlier

    def spend_cell(self, act: Act, character: Character) -> None:
        if not (found := self._seat(act, character)):
            return
        seat, round_ = found[1], _turn_charged(act, *found)
        spent = rows_of(Spent, combatant_id=seat.combatant.pk).where(round=round_)
        doors, walks = sum(row.effort == DOOR for row in spent), [row for row in spent if row.effort == WALK]
        otherwise = any(row.effort == Effort.MINOR for row in spent)  # the move went on something else
        spare = min((row.spare for row in walks), default=0 if otherwise else seat.figure.gaits()[0].cells)
        if doors >= spare:
            act.object(phrase(_("%(who)s: no movement is left in this turn."), who=character))
        Spent.objects.create(combatant=seat.combatant, round=round_, effort=DOOR, earlier=doors)

    def note_move(self, act: Act, character: Character, spare: int) -> None:
        if own := combatant_of(act.campaign.pk, character.pk):
            round_ = act.memo.get(own.pk, own.done_round)
            Spent.objects.create(combatant=own, round=round_, effort=WALK, earlier=0, spare=spare)

    def cells_spent(self, character: Character) -> int:
        fight, own = running_fight(character.campaign_id), combatant_of(character.campaign_id, character.pk)
        if fight is None or own is None:
            return 0
        round_ = own.done_round if own.owed else fight.round
        return len(rows_of(Spent, combatant_id=own.pk).where(round=round_, effort=DOOR))

    def _seat(self, act: Act, character: Character) -> tuple[Order, Seat] | None:
        order = Order.at_a_glance(act.campaign, character.pk) if self.is_fighting(character) else None
        seat = order.seat_of(character.pk) if order else None
        return (order, seat) if order and seat else None

    def misses_this_round(self, act: Act, character: Character) -> bool:
        fight, own = running_fight(act.campaign.pk), combatant_of(act.campaign.pk, character.pk)
        if fight is None or own is None:
            return False
        round_ = own.done_round if own.owed else fight.round
        if rows_of(Spent, combatant_id=own.pk).where(round=round_, effort=Effort.MAJOR):
            return True
        unseen = character.hidden or not character.witnesses.has_players
        if unseen and not own.owed and (order := Order.whole(act.campaign)):
            # One who comes after everybody in sight is owed its turn only as the round ends.
            last = [
                seat
                for seat in order.seats
                if seat.combatant == own or not (seat.hidden or seat.figure.is_down)
            ]
            if last[-1].combatant == own:
                return True
        return not own.owed and own.done_round >= fight.round

    def require_touch(self, act: Act, actor: Figure, other: Figure) -> None:
        require_reach(act, actor, other, ARMS_LENGTH)

    def is_fighting(self, character: Character) -> bool:
        return combatant_of(character.campaign_id, character.pk) is not None

    def ids_at_hand(self, viewer: Viewer) -> set[str]:
        found = {*party_ids(viewer), *sides(viewer)}
        others = rows_of(Character, campaign_id=viewer.campaign.pk).among(set(ids_in_sight(viewer)) - found)
        return found.union(known_among(viewer, [each.pk for each in others if each.in_play]))
