"""The fight, as one viewer may see it."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.viewer import Viewer
from characters.models import Character
from characters.selectors import Card, card_for, known_to
from combat.models import Spent
from combat.order import Order
from rules.protocol import Effort


@dataclass(frozen=True)
class Row:
    card: Card
    side: int
    initiative: int
    round: int  # of its next or present turn; sent back with "end turn" to catch a stale page
    current: bool
    waiting: bool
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


def sides(viewer: Viewer) -> dict[str, int]:
    """Each combatant's side, by the id of its character."""
    return dict(fighting(viewer).values_list("pk", "combatants__side"))


def fight_for(viewer: Viewer, order: Order) -> FightView:
    current = order.current(for_gm=viewer.is_gm)
    recent = Spent.objects.filter(combatant__fight=order.fight, round__gte=order.fight.round - 1)
    spent = Counter(recent.values_list("combatant_id", "round", "effort"))
    rows = [
        Row(
            card=card_for(viewer, seat.figure),
            side=seat.combatant.side,
            initiative=seat.combatant.initiative,
            round=order.round_of(seat),
            current=seat is current,
            waiting=seat.combatant.waiting and seat is not current,
            acted=(seat.combatant.pk, order.round_of(seat), Effort.MAJOR) in spent,
            left=frozenset(
                effort
                for effort, most in seat.figure.turn_holds.items()
                if most is None or spent[seat.combatant.pk, order.round_of(seat), effort] < most
            ),
        )
        for seat in order.seats_for(viewer)
    ]
    return FightView(order.fight.round, rows, next((row for row in rows if row.current), None))
