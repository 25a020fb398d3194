"""Actions that wait for the GM. A player learns only that their own do, never how the dice fell."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from campaigns.database import sql
from campaigns.engine.lines import Line, addressed, read_by
from campaigns.memory import shared_for_now
from campaigns.models import Campaign, Request
from campaigns.viewer import Viewer
from campaigns.words import pick


@dataclass(frozen=True)
class RequestView:
    id: str
    author: str
    title: str
    created: datetime
    lines: list[Line]
    details: list[Line]


def requests_for(viewer: Viewer) -> QuerySet[Request]:
    requests = viewer.campaign.requests.select_related("user").order_by("created")
    return requests if viewer.is_gm else requests.filter(user=viewer.user)


@shared_for_now
def _any_waits(campaign: Campaign) -> bool:
    return bool(sql.run("SELECT 1 FROM campaigns_request WHERE campaign_id = %s LIMIT 1", campaign.pk))


def waiting_for(viewer: Viewer) -> list[RequestView]:
    shown = []
    for request in requests_for(viewer) if viewer.plays and _any_waits(viewer.campaign) else ():
        lines = (
            read_by(viewer, addressed(request.lines, viewer.campaign.get_absolute_url()))
            if viewer.is_gm
            else []
        )
        told, details = [line for line in lines if not line.detail], [line for line in lines if line.detail]
        shown.append(
            RequestView(request.pk, str(request.user), pick(request.title), request.created, told, details)
        )
    return shown
