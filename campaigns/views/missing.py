"""The page for an address that leads nowhere, or no longer does."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.defaults import page_not_found

from campaigns.models import User
from campaigns.selectors.departures import last_word_on
from campaigns.selectors.viewpoints import Eyes, seen_with
from campaigns.viewer import viewer_for


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A member stays in their campaign, and learns what became of the page if they may."""
    arguments = dict(request.resolver_match.kwargs) if request.resolver_match else {}
    slug, user = arguments.pop("slug", ""), getattr(request, "user", None)
    if not slug or not isinstance(user, User):
        return page_not_found(request, exception)
    try:
        viewer = seen_with(Eyes.CHOSEN, request, viewer_for(user, slug))
    except Http404:
        return page_not_found(request, exception)
    ids = [value for value in arguments.values() if isinstance(value, str) and value.isalnum()]
    context = {"campaign": viewer.campaign, "news": last_word_on(viewer, ids) if ids else []}
    return render(request, "errors/gone.html", context, status=404)
