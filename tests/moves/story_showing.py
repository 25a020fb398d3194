"""Moves for showing, and for ticking a task in a note."""

from campaigns.writing.tasks import layout_of
from tests.moves.table import call

TASKS = "- [ ] Lamp\n- [ ] Rope"


def show(t):
    note = t.do("world.write_note", title=t.name("Letter"), text="Come at dusk.")
    return call(kind="note", thing_id=note, user_ids=t.pick(None, [t.player.user.pk]))


def clear_tv(t):
    t.play("showing.show", user_ids=None)
    return call()


def tick_task(t):
    note = t.do("world.write_note", title=t.name("List"), text=TASKS)
    return call(note_id=note, layout=layout_of(TASKS), box=1, done=True)


MOVES = {"showing.show": show, "showing.clear_tv": clear_tv, "world.tick_task": tick_task}
