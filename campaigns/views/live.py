"""Authorising a live stream, and telling a page whether it is behind."""

import json

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from campaigns.models import User
from campaigns.updates.live import GRANT_HEADER
from campaigns.viewer import GM_ROLES, Viewer
from campaigns.views.base import campaign_view


@require_GET
@never_cache
def stream(request: HttpRequest) -> HttpResponse:
    """Answers at once: config.streams takes the grant off the response and keeps the connection open."""
    if not isinstance(request.user, User):
        return HttpResponse(status=401)
    roles = request.user.memberships.filter(campaign__deleted=None).values_list("campaign_id", "role")
    grant = {"user": request.user.pk, "is_gm": [[campaign, role in GM_ROLES] for campaign, role in roles]}
    return HttpResponse(content_type="text/event-stream", headers={GRANT_HEADER: json.dumps(grant)})


@campaign_view("GET")
def cursor(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return HttpResponse(request.META["prival.cursor"], content_type="text/plain")
