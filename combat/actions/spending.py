"""Charging a character's action to its turn."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.models import Character
from characters.selectors import known_to, party_of
from characters.turns import Turns
from combat.models import Combatant, Spent
from combat.order import Order
from combat.selectors import fighting


class FightTurns(Turns):
    def charge(self, act: Act, character: Character) -> None:
        if act.intent.amends:
            # The turn may be long over: the amended action takes the place of the original in it.
            changes = act.intent.amends.changes.filter(model=Spent._meta.label_lower)
            for row in filter(None, changes.values_list("after", flat=True)):
                Spent.objects.create(**row)
            return
        order = Order.of(act.viewer) if self.is_fighting(character) else None
        seat = order.seat_of(character.pk) if order else None
        if order is None or seat is None:
            return
        if seat not in (order.current(for_gm=False), order.current(for_gm=act.viewer.is_gm)):
            act.object(phrase(_("%(who)s: it is someone else's turn."), who=character))
        elif seat.combatant.spent.filter(round=order.round_of(seat)).exists():
            act.object(phrase(_("%(who)s: this turn's action is already spent."), who=character))
        Spent.objects.create(combatant=seat.combatant, round=order.round_of(seat))

    def is_fighting(self, character: Character) -> bool:
        return Combatant.objects.filter(character=character, fight__ended=False).exists()

    def at_hand(self, viewer: Viewer) -> QuerySet[Character]:
        return known_to(viewer).filter(pk__in=fighting(viewer).values("pk")) | party_of(viewer)
