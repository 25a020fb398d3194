import asyncio

import pytest

from campaigns.models import Role
from campaigns.updates import live
from campaigns.viewer import viewer_for
from tests.factories import MembershipFactory, UserFactory


@pytest.fixture
def co_gm(campaign):
    user = UserFactory(username="deputy")
    MembershipFactory(campaign=campaign, user=user, role=Role.CO_GM)
    return viewer_for(user, campaign.slug)


@pytest.fixture
def heard_by(django_capture_on_commit_callbacks):
    """`heard_by(viewer, do)` is what the viewer's open stream gets once `do()` commits. None ends it."""

    def listen(viewer, do):
        loop = asyncio.new_event_loop()
        stream = live.Stream(viewer.user.pk, {viewer.campaign.pk: viewer.is_gm}, loop)
        live.subscribe(stream, live.revocations())
        try:
            with django_capture_on_commit_callbacks(execute=True):
                do()
            loop.run_until_complete(asyncio.sleep(0))
        finally:
            live.unsubscribe(stream)
            loop.close()
        return [stream.queue.get_nowait() for _ in range(stream.queue.qsize())]

    return listen
