"""What any action may leave for an app above this one to put right, within the same entry."""

from collections.abc import Callable

from campaigns.engine.act import Act
from campaigns.models.tracked import Recorder
from campaigns.registry import Registry

# What characters learn. It comes first, and unlike a follow-up, its absence after an undo is no fault.
LEARNING = Registry[Callable[[Act, Recorder], None]]()
FOLLOW_UPS = Registry[Callable[[Act, Recorder], None]]()
# Each is called before any action, undo included, and what it returns is called after, in the same
# transaction. It writes no game row, and a replay does not call it.
WATCHERS = Registry[Callable[[Act], Callable[[], None]]]()


def run(act: Act, written: Recorder) -> None:
    for learn in LEARNING:
        learn(act, written)
    put_right(act, written)


def put_right(act: Act, written: Recorder) -> None:
    for follow_up in FOLLOW_UPS:
        follow_up(act, written)
