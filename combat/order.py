"""Whose turn it is.

Each combatant records the last round in which it had its turn, so no change to the order can give
anyone two turns or none. The fight's own pointer only ever rests on a visible combatant: when it
passes a hidden one, that one is owed a turn, which the GM plays while the players see the next
visible one as current and may go on. So there is no pause, gap or marker to betray it.

Hidden means unseen by the whole party. A player's own list holds only those whom they see themselves.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from campaigns.engine import Act, Audience, clock
from campaigns.memory import rows_of, sharing_reads
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.models import Character
from characters.selectors import unfiltered_figures
from combat.models import Combatant, Fight
from rules.protocol import ROUND_SECONDS


def running_fight(campaign_id: int) -> Fight | None:
    return rows_of(Fight, campaign_id=campaign_id).first(ended=False)


def combatant_of(campaign_id: int, character_id: str) -> Combatant | None:
    fight = running_fight(campaign_id)
    return rows_of(Combatant, fight_id=fight.pk).first(character_id=character_id) if fight else None


@dataclass(frozen=True, eq=False)
class Seat:
    combatant: Combatant
    figure: Figure

    @property
    def rank(self) -> tuple[int, int]:
        return -self.combatant.initiative, self.combatant.joined

    @cached_property
    def seen_by(self) -> Audience:
        """As the order was read."""
        return self.figure.character.witnesses

    @property
    def hidden(self) -> bool:
        return self.figure.character.hidden or not self.seen_by.has_players


class Order:
    """Moves happen in memory, so that reading one whose current combatant has fallen writes nothing."""

    def __init__(self, fight: Fight, seats: list[Seat]) -> None:
        self.fight = fight
        self.seats = sorted(seats, key=lambda seat: seat.rank)
        self._stored_round = fight.round
        self._stored = [(row, row.as_read) for row in (fight, *(seat.combatant for seat in seats))]
        self.move_on_if_needed()

    @classmethod
    def whole(cls, campaign: Campaign) -> Self | None:
        """The running fight, hidden combatants included. `seats_for` says what a viewer may know of it."""
        fight = running_fight(campaign.pk)
        return cls._of(campaign, fight, rows_of(Combatant, fight_id=fight.pk).all()) if fight else None

    @classmethod
    def at_a_glance(cls, campaign: Campaign, character_id: str = "") -> Self | None:
        """Enough to tell whose turn it is, and the round of this character. Whole, if it has to move on."""
        fight = running_fight(campaign.pk)
        if fight is None:
            return None
        rows, turn = rows_of(Combatant, fight_id=fight.pk), fight.turn
        wanted = [*rows.among([turn]), *rows.where(owed=True), *rows.where(character_id=character_id)]
        order = cls._of(campaign, fight, wanted)
        return order if turn and fight.turn == turn and not order.round_is_over else cls.whole(campaign)

    @classmethod
    def _of(cls, campaign: Campaign, fight: Fight, rows: list[Combatant]) -> Self:
        combatants = {row.character_id: row for row in rows}
        with sharing_reads(campaign.pk):  # or each seat would load the scene, to learn who sees it
            characters = rows_of(Character, campaign_id=campaign.pk).among(combatants)
            present = unfiltered_figures(campaign, characters)
            return cls(fight, [Seat(combatants[figure.pk], figure) for figure in present])

    def seats_for(self, viewer: Viewer) -> list[Seat]:
        if viewer.is_gm:
            return self.seats
        return [
            seat for seat in self.seats if not seat.hidden and seat.seen_by.includes(viewer.user.pk, False)
        ]

    def seat_of(self, character_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.figure.pk == character_id), None)

    @property
    def pointer(self) -> Seat | None:
        pointed_at = (seat for seat in self.seats if seat.combatant.pk == self.fight.turn)
        return next((seat for seat in pointed_at if self._is_pending(seat, hidden=False)), None)

    def current(self, *, for_gm: bool) -> Seat | None:
        owed = [
            s for s in self.seats if s.combatant.owed and not s.figure.is_down and (for_gm or not s.hidden)
        ]
        return min(owed, key=lambda seat: seat.combatant.done_round) if owed else self.pointer

    def round_of(self, seat: Seat) -> int:
        return seat.combatant.done_round if seat.combatant.owed else self.fight.round

    @property
    def round_is_over(self) -> bool:
        """A new one has begun since the order was stored, and the clock has yet to follow."""
        return self.fight.round != self._stored_round

    @property
    def lost_sight_of_current(self) -> bool:
        """The stored pointer rests on one who has since dropped out of sight."""
        return any(seat.combatant.pk == self._stored[0][1]["turn"] and seat.hidden for seat in self.seats)

    def finish(self, seat: Seat) -> None:
        if seat.combatant.owed:
            seat.combatant.owed = False
        else:
            seat.combatant.done_round, seat.combatant.waiting = self.fight.round, False
        self.move_on_if_needed()

    def move_on_if_needed(self) -> None:
        if self.pointer:
            return
        if not self._pending(hidden=False):
            self._owe(self._pending(hidden=True))
            able = [seat for seat in self.seats if not seat.figure.is_down]
            if any(not seat.hidden for seat in able) or (
                able and not any(seat.combatant.owed for seat in able)
            ):
                self.fight.round += 1
        following = min(self._pending(hidden=False), key=lambda seat: seat.combatant.waiting, default=None)
        self.fight.turn = following.combatant.pk if following else ""
        ahead = following.rank if following and not following.combatant.waiting else None
        self._owe([seat for seat in self._pending(hidden=True) if ahead is None or seat.rank < ahead])

    def save(self, act: Act) -> None:
        if (following := self.pointer) and self.fight.turn != self._stored[0][1]["turn"]:
            act.relies_on(following.combatant)  # without them, the round might have ended
        for row, stored in self._stored:
            if row.as_row() != stored:
                row.save()
        self._stored = [(row, row.as_row()) for row, _stored in self._stored]
        rounds, self._stored_round = self.fight.round - self._stored_round, self.fight.round
        if rounds:
            clock.advance(act, rounds * ROUND_SECONDS)

    def _pending(self, *, hidden: bool) -> list[Seat]:
        return [seat for seat in self.seats if self._is_pending(seat, hidden=hidden)]

    def _is_pending(self, seat: Seat, *, hidden: bool) -> bool:
        is_due = seat.combatant.done_round < self.fight.round
        return is_due and seat.hidden == hidden and not seat.figure.is_down

    def _owe(self, seats: list[Seat]) -> None:
        for seat in seats:
            seat.combatant.owed, seat.combatant.done_round = True, self.fight.round
