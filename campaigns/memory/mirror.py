"""What this process has read of each campaign, by stamp."""

import threading
from collections import OrderedDict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from operator import attrgetter

from django.conf import settings

from campaigns.models.at_hand import serving
from campaigns.models.mirror import Answer, Mirror, Stamp, Step

MOST_CAMPAIGNS = 200
MOST_ANSWERS = 600  # in one campaign
MOST_BYTES = 64 * 2**20  # of the answers of all campaigns but the one being read
LIGHT_BYTES = 24 * 2**10  # what a table needs after every action is lighter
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


def _weight(answers: dict[Hashable, Answer]) -> int:
    return sum(map(attrgetter("size"), answers.values()))


def keep(memory: Mirror, question: Hashable, answer: Answer) -> None:
    kept = memory.answers | {question: answer}
    if len(kept) > MOST_ANSWERS:
        del kept[next(iter(kept))]
    memory.answers, memory.size = kept, _weight(kept)
    memory.has_heavy |= answer.size > LIGHT_BYTES
    with _lock:
        _make_room(memory.campaign_id)


def _make_room(but_for: int) -> None:
    """The other campaigns that were read longest ago lose their heavy answers, and only then the rest.

    Tables act by turns, so each would otherwise have lost everything just before it is needed.
    """
    others = [known for campaign_id, known in _campaigns.items() if campaign_id != but_for]
    excess = sum(known[-1].size for known in others) - MOST_BYTES
    for heavier_than in (LIGHT_BYTES, -1):
        for known in others:
            if excess <= 0:
                return
            if heavier_than > 0 and not known[-1].has_heavy:
                continue
            excess -= known[-1].size
            for each in known:
                left = {asked: said for asked, said in each.answers.items() if said.size <= heavier_than}
                each.answers, each.size, each.has_heavy = left, _weight(left), False
            excess += known[-1].size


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
