"""What any action may leave for an app above this one to put right, within the same entry."""

from collections.abc import Callable

from campaigns.engine.act import Act
from campaigns.models.tracked import Recorder
from campaigns.registry import Registry

FOLLOW_UPS = Registry[Callable[[Act, Recorder], None]]()


def run(act: Act, written: Recorder) -> None:
    for follow_up in FOLLOW_UPS:
        follow_up(act, written)
