"""What this process has read of each campaign, by stamp."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from operator import attrgetter

from django.conf import settings

from campaigns.models.at_hand import serving
from campaigns.models.mirror import LIGHT_BYTES, Answer, Mirror, Stamp, Step

MOST_CAMPAIGNS = 256
MOST_ANSWERS = 600  # in one campaign
# Of the answers of all campaigns but the one being read. Tables act by turns, so past this limit each would
# lose all just before it is needed: it lies beyond the number of tables that one process has time for.
MOST_BYTES = 128 * 2**20
MOST_HEAVY_BYTES = 12 * 2**20  # of those among them that are not light
STAMPS_KEPT = 2  # an action's is known before it commits, while pages still read the one before


current: ContextVar[Mirror | None] = ContextVar("mirror", default=None)  # with none, all is read afresh
_lock = threading.Lock()
_campaigns: OrderedDict[int, deque[Mirror]] = OrderedDict()


def of(campaign_id: int) -> Mirror | None:
    """The one being read, unless it is another campaign's."""
    memory = current.get()
    return memory if memory and memory.campaign_id == campaign_id else None


def remembers(campaign_id: int) -> bool:
    """Whether what is remembered of this campaign here is kept, and not worked out at every call."""
    return of(campaign_id) is not None


def scratch(campaign_id: int) -> Mirror:
    """An empty one for a single piece of work, which nobody else sees."""
    return Mirror(campaign_id, ("", None), touched=None)


def mirror_at(campaign_id: int, stamp: Stamp) -> Mirror:
    """With the memory off, a new one, which lasts only as long as the request that asked for it."""
    if not settings.MEMORY:
        return Mirror(campaign_id, stamp)
    with _lock:
        known = _mirrors_of(campaign_id)
        for mirror in reversed(known):
            if mirror.stamp == stamp:
                known.remove(mirror)
                if known and known[0].stamp[0] == mirror.earlier:  # its action has committed
                    known.popleft()
                known.append(mirror)  # so that it outlasts the copies of actions that did not commit
                return mirror
        known.append(Mirror(campaign_id, stamp))
        return known[-1]


def publish(mirror: Mirror) -> None:
    """It may come before the commit: until then, no other request can learn its stamp."""
    if settings.MEMORY:
        with _lock:
            _mirrors_of(mirror.campaign_id).append(mirror)


def follow(campaign_id: int, step: Step) -> None:
    """After another process's action, keep all that it left alone. Without this, all is read afresh."""
    earlier, stamp, names = step
    touched: set[Hashable] = {name if isinstance(name, str) else tuple(name) for name in names}
    with _lock:
        known = _campaigns.get(campaign_id)
        if known and (old := next((each for each in reversed(known) if each.stamp[0] == earlier), None)):
            new = old.fork((stamp, old.stamp[1]))
            new.shelves = {name: shelf for name, shelf in new.shelves.items() if name not in touched}
            new._outdate(touched)
            known.append(new)


def forget_all() -> None:
    """A restore brings old stamps back, and a page that raced an action may have left newer rows there."""
    with _lock:
        _campaigns.clear()


def keep(memory: Mirror, question: Hashable, answer: Answer) -> None:
    """To make room, the other campaigns that were read longest ago lose answers.

    Heavy ones have a limit of their own, lest they crowd out what every action needs.
    """
    memory.put(question, answer)
    if len(memory.answers) > MOST_ANSWERS:
        memory.put(next(iter(memory.answers.copy())), None)
    if answer.size <= LIGHT_BYTES and memory.size <= MOST_BYTES // MOST_CAMPAIGNS:  # within its share
        return
    with _lock:
        others = [known for campaign_id, known in _campaigns.items() if campaign_id != memory.campaign_id]
        _drop(others, attrgetter("heavy"), MOST_HEAVY_BYTES, heavier_than=LIGHT_BYTES)
        _drop(others, attrgetter("size"), MOST_BYTES, heavier_than=-1)


def _drop(
    campaigns: list[deque[Mirror]], weigh: Callable[[Mirror], int], most: int, heavier_than: int
) -> None:
    excess = sum(weigh(known[-1]) for known in campaigns) - most
    for known in campaigns:
        if excess <= 0:
            return
        if weight := weigh(known[-1]):
            excess -= weight
            for each in known:
                for asked, said in each.answers.copy().items():
                    if said.size > heavier_than:
                        each.put(asked, None)


def _mirrors_of(campaign_id: int) -> deque[Mirror]:
    known = _campaigns.setdefault(campaign_id, deque(maxlen=STAMPS_KEPT))
    _campaigns.move_to_end(campaign_id)
    if len(_campaigns) > MOST_CAMPAIGNS:
        _campaigns.popitem(last=False)
    return known


@contextmanager
def reading(mirror: Mirror | None) -> Iterator[None]:
    outer = current.set(mirror)
    try:
        with serving(mirror.campaign_id if mirror else None):
            yield
    finally:
        current.reset(outer)
