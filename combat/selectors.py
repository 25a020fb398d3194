"""The fight, as one viewer may see it."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.memory import remembered, rows_by, shared_for_now
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from characters.models import Character
from characters.selectors import Card, known_to, stored_cards_for
from combat.models import Spent
from combat.order import Order
from rules.protocol import Effort

MOST_PACKED = 4  # weapons of one sort that the table offers from a pack; the sheet has the rest


@dataclass(frozen=True)
class Row:
    card: Card
    side: int
    initiative: int
    round: int  # of its next or present turn; sent back with "end turn" to catch a stale page
    current: bool
    waiting: bool
    unseen: bool  # by the whole party
    acted: bool  # has made a major effort
    left: frozenset[Effort]  # what its turn still has room for


@dataclass(frozen=True)
class FightView:
    round: int
    rows: list[Row]
    current: Row | None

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


@remembered
def sides(viewer: Viewer) -> dict[str, int]:
    """Each combatant's side, by the id of its character."""
    return dict(fighting(viewer).values_list("pk", "combatants__side"))


@shared_for_now
def order_to_read(campaign: Campaign) -> Order | None:
    """`Order.whole`, for pages."""
    return Order.whole(campaign)


def efforts_by_round(spent: list[Spent]) -> Counter[tuple[int, str]]:
    return Counter((row.round, row.effort) for row in spent)


def fight_for(viewer: Viewer, order: Order) -> FightView:
    current = order.current(for_gm=viewer.is_gm)
    seats, rows = order.seats_for(viewer), []
    efforts = rows_by(Spent, "combatant_id", [seat.combatant.pk for seat in seats])
    for seat, card in zip(seats, stored_cards_for(viewer, [seat.figure for seat in seats]), strict=True):
        spent, round_ = efforts[seat.combatant.pk].derive(efforts_by_round), order.round_of(seat)
        holds = seat.figure.turn_holds.items()
        rows.append(
            Row(
                card=card,
                side=seat.combatant.side,
                initiative=seat.combatant.initiative,
                round=round_,
                current=seat is current,
                waiting=seat.combatant.waiting and seat is not current,
                unseen=seat.hidden,
                acted=(round_, Effort.MAJOR) in spent,
                left=frozenset(e for e, most in holds if most is None or spent[round_, e] < most),
            )
        )
    return FightView(order.fight.round, rows, next((row for row in rows if row.current), None))
