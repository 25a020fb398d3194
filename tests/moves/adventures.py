"""Moves for adventures and ready characters."""

from archives.adventure.gathering import gather
from characters.models import Status
from tests.moves.table import call


def import_adventure(t):
    scene = t.play("scenes.create")
    note = t.do("world.write_note", title=t.name("Plan"), text=f"{t.name('See')} [[Test]]")
    return call(contents=vars(gather(t.gm, "Test", [scene, note])), copy=True, offer=False)


def offer(t):
    return call(character_id=t.play(f"{t.system}.enter", owner_id=None))


def take(t):
    ready = t.campaign.characters.filter(status=Status.READY, hidden=False)
    return call(t.player, character_id=t.some(ready, "characters.offer").pk)


MOVES = {
    "archives.import_adventure": import_adventure,
    "characters.offer": offer,
    "characters.take_ready": take,
}
