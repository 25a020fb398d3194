"""What the courier needs of Telegram or Discord, and the ways in which either can say no."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence

from chat.outbox.pages import Paper
from chat.outbox.steps import Step

PATIENCE_SECONDS = 60  # for an answer: giving up on a slow one could send its message twice
CONNECT_SECONDS = 15
MOST_BACKOFF_SECONDS = 15


class Fault(Exception):
    """Its text never holds a token."""


class Later(Fault):
    """It may work another time. With `seconds`, the service has said when."""

    def __init__(self, text: str, seconds: float | None = None) -> None:
        super().__init__(text)
        self.seconds = seconds


class Rejected(Fault):
    """This request will never work."""


class Gone(Fault):
    """Nothing will ever reach this chat: the bot is blocked or removed, or the webhook deleted."""


class NoTopic(Fault):
    pass


class Moved(Fault):
    def __init__(self, text: str, chat: str) -> None:
        super().__init__(text)
        self.chat = chat


def backoff(failures: int) -> float:
    return min(2 ** min(failures - 1, 10), MOST_BACKOFF_SECONDS)


class Pace:
    """Keeps to limits of so many requests in so many seconds."""

    def __init__(self, *limits: tuple[int, float]) -> None:
        self._limits, self._times = limits, deque[float](maxlen=max(count for count, _seconds in limits))

    def note(self) -> None:
        self._times.append(time.monotonic())

    @property
    def is_crowded(self) -> bool:
        """Half of its longest limit is used."""
        count, seconds = self._limits[-1]
        return seconds >= 60 and self._wait([(count // 2, seconds)]) > 0

    def _wait(self, limits: Sequence[tuple[int, float]]) -> float:
        ends = (self._times[-count] + seconds for count, seconds in limits if len(self._times) >= count)
        return max(max(ends, default=0) - time.monotonic(), 0)

    def wait(self) -> float:
        """The second half is spread out, so that a busy chat slows down and never stalls."""
        count, seconds = self._limits[-1]
        return self._wait([*self._limits, *([(1, 2 * seconds / count)] if self.is_crowded else [])])


class Service(ABC):
    paper: Paper

    @abstractmethod
    def pace_for(self, chat: str) -> Pace: ...

    @abstractmethod
    async def perform(self, step: Step) -> str:
        """Returns a new message's id. One that is gone already counts as edited or deleted."""

    @abstractmethod
    async def close(self) -> None: ...
