"""Whose turn it is, for the list of what waits for a person."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.selectors.waiting import Waiting
from campaigns.viewer import Viewer
from combat.order import Order


def own_turn(viewer: Viewer) -> Iterator[Waiting]:
    order = Order.whole(viewer.campaign) if viewer.plays else None
    if order and (seat := order.current(for_gm=viewer.is_gm)):
        owner = seat.figure.character.owner_id
        if owner == viewer.user.pk or (owner is None and viewer.is_gm):
            yield Waiting("bolt", _("Your turn: %(who)s") % {"who": seat.figure})
