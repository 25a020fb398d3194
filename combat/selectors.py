"""The fight, as one viewer may see it."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.memory import rows_by, rows_of, shared_for_now
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.models import Character
from characters.selectors import Card, known_among, known_to, stored_cards_for
from combat.models import Combatant, Spent
from combat.order import Order, Seat, running_fight
from rules.protocol import Effort

MOST_PACKED = 4  # weapons of one sort that the table offers from a pack; the sheet has the rest


class Row(NamedTuple):
    card: Card
    side: int
    initiative: int
    current: bool
    waiting: bool
    round: int  # of its next or present turn; sent back with "end turn" to catch a stale page
    unseen: bool  # by the whole party
    acted: bool  # has made a major effort
    left: frozenset[Effort]  # what its turn still has room for


@dataclass(frozen=True)
class FightView:
    round: int
    rows: list[Row]
    current: Row | None
    figures: list[Figure]  # those of the rows

    def row_of(self, character_id: str) -> Row | None:
        return next((row for row in self.rows if row.card.id == character_id), None)

    @property
    def decided(self) -> bool:
        """At most one side has anybody left standing."""
        return len({row.side for row in self.rows if not row.card.down}) < 2 and any(
            row.card.down for row in self.rows
        )


def fighting(viewer: Viewer) -> QuerySet[Character]:
    return known_to(viewer).filter(combatants__fight__ended=False)


def sides(viewer: Viewer) -> dict[str, int]:
    """The side of each combatant that the viewer knows of, by the id of its character."""
    fight = running_fight(viewer.campaign.pk)
    found = rows_of(Combatant, fight_id=fight.pk).derive(_sides) if fight else {}
    return {key: found[key] for key in known_among(viewer, found)}


def _sides(combatants: list[Combatant]) -> dict[str, int]:
    return {each.character_id: each.side for each in combatants}


def efforts_by_round(spent: list[Spent]) -> Counter[tuple[int, str]]:
    return Counter((row.round, row.effort) for row in spent)


class ReadOrder:
    """An order that is only read, with all of its rows that is the same for every viewer."""

    def __init__(self, order: Order) -> None:
        self.order = order
        self._current = {for_gm: order.current(for_gm=for_gm) for for_gm in (False, True)}
        efforts = rows_by(Spent, "combatant_id", [seat.combatant.pk for seat in order.seats])
        self._turns = {
            seat: self._turn(seat, efforts[seat.combatant.pk].derive(efforts_by_round))
            for seat in order.seats
        }

    def _turn(self, seat: Seat, spent: Counter[tuple[int, str]]) -> tuple[int, bool, bool, frozenset[Effort]]:
        round_, holds = self.order.round_of(seat), seat.figure.turn_holds.items()
        left = frozenset(effort for effort, most in holds if most is None or spent[round_, effort] < most)
        return round_, seat.hidden, (round_, Effort.MAJOR) in spent, left

    def fight_for(self, viewer: Viewer) -> FightView:
        current, seats, rows = self._current[viewer.is_gm], self.order.seats_for(viewer), []
        figures = [seat.figure for seat in seats]
        for seat, card in zip(seats, stored_cards_for(viewer, figures), strict=True):
            own, acting = seat.combatant, seat is current
            rows.append(
                Row(card, own.side, own.initiative, acting, own.waiting and not acting, *self._turns[seat])
            )
        acts = next((row for row in rows if row.current), None)
        return FightView(self.order.fight.round, rows, acts, figures)


@shared_for_now
def order_to_read(campaign: Campaign) -> ReadOrder | None:
    """The running fight, for pages."""
    order = Order.whole(campaign)
    return ReadOrder(order) if order else None


def fight_for(viewer: Viewer, order: Order) -> FightView:
    return ReadOrder(order).fight_for(viewer)
