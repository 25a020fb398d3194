"""Which campaign the running page, selector or action serves. Its own catalogue rows are offered there."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

campaign_at_hand: ContextVar[int | None] = ContextVar("campaign at hand", default=None)


@contextmanager
def serving(campaign_id: int | None) -> Iterator[None]:
    outer = campaign_at_hand.set(campaign_id)
    try:
        yield
    finally:
        campaign_at_hand.reset(outer)
