"""A campaign's lock, and the recording of what is written under it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.http import Http404

from campaigns.database import sql
from campaigns.engine.act import Refusal
from campaigns.memory import edition, mirror
from campaigns.models import Campaign
from campaigns.models.at_hand import serving
from campaigns.models.mirror import Mirror
from campaigns.models.tracked import Recorder, new_id, recording
from campaigns.words import explain_error
from rules.errors import RuleError


def next_revision(campaign: Campaign, count: int = 1) -> int:
    """Take the campaign's lock, and the last of `count` numbers. Every process then forgets the campaign."""
    mirror.current.set(None)  # what it reads from here on may yet be rolled back
    return _advance(campaign, new_id(), count)[0]


def _advance(campaign: Campaign, stamp: str, count: int = 1) -> tuple[int, str, Any]:
    """The new number, the old stamp and the edition. A second writer waits until this one commits."""
    sql.run("UPDATE campaigns_revision SET number = number + %s WHERE campaign_id = %s", count, campaign.pk)
    query = f"SELECT number, stamp, {edition.CURRENT} FROM campaigns_revision WHERE campaign_id = %s"
    found = sql.run(query, campaign.pk)
    if not found:
        raise Http404
    sql.run("UPDATE campaigns_revision SET stamp = %s WHERE campaign_id = %s", stamp, campaign.pk)
    return found[0]


@contextmanager
def locked(campaign: Campaign) -> Iterator[tuple[int, Recorder]]:
    """What the action leaves in memory serves the requests that follow, if it commits."""
    stamp, outermost = new_id(), recording.get() is None
    number, earlier, site = _advance(campaign, stamp)
    known = mirror.mirror_at(campaign.pk, (earlier, site)) if outermost else None
    own = known.fork((stamp, site)) if known else None
    with recorded(own) as recorder, serving(campaign.pk):
        yield number, recorder
    if own and not transaction.get_rollback():
        mirror.publish(own)


@contextmanager
def recorded(own: Mirror | None) -> Iterator[Recorder]:
    recorder = Recorder(mirror=own)
    outer = recording.set(recorder)
    mirror.current.set(own)
    try:
        yield recorder
    except RuleError as error:
        raise Refusal(explain_error(error)) from error
    finally:
        recording.reset(outer)
        # Whatever goes on from here, a view or an enclosing action, has missed these writes.
        enclosing = recording.get()
        mirror.current.set(None)
        if enclosing and enclosing.mirror:
            enclosing.mirror.clear()
