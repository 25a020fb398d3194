"""Throwing anything that is carried."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.memory import rows_of
from characters.actions.access import item_of, to_change
from characters.actions.vitals import refresh
from combat.game import game_of
from combat.telling import announce_throw
from combat.throwing.flight import flight_to
from inventory.actions import move
from inventory.models import Container
from scenes.models import Cache
from scenes.play.walking import require_leave_to_move, view_under


@action("combat.throw", amendable=True)
def throw(act: Act, *, character_id: str, item_id: str, x: int, y: int) -> None:
    """One of a stack. It lies where it comes down, as a find with no label."""
    thrower, game = to_change(act, character_id), game_of(act.viewer)
    item = item_of(thrower, item_id)
    require_leave_to_move(act, view_under(act, thrower), thrower)
    flight = flight_to(act, thrower, (x, y))
    if flight is None or item not in game.throwable(thrower):
        raise Refusal(_("That cannot be thrown."), "item")
    announce_throw(act, thrower, _("%(who)s throws: %(what)s"), item.name)
    if cell := game.hurl(act, thrower, item, flight):
        scene_id = flight.stage.scene.id
        heap = rows_of(Cache, scene_id=scene_id).first(x=cell[0], y=cell[1], label="", hidden=False)
        if heap is None:
            container = Container.objects.create(campaign=act.campaign, kind=Container.Kind.LOOT)
            heap = Cache.objects.create(container=container, scene_id=scene_id, x=cell[0], y=cell[1])
        move(item_of(thrower, item_id), heap.container, 1)
        refresh(thrower)
