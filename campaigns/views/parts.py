"""Where the parts of a large file are sent."""

from django.http import HttpRequest, HttpResponse

from campaigns.engine import Refusal
from campaigns.files import parts
from campaigns.models import User
from campaigns.views.base import REFUSED
from campaigns.views.site import account_view

_PLAIN = "text/plain; charset=utf-8"


@account_view("POST")
def receive(request: HttpRequest, user: User) -> HttpResponse:
    """The answer to the last part is the file's ticket."""
    form = parts.PartForm(request.POST, request.FILES)
    if not form.is_valid():
        return HttpResponse(str(next(iter(form.errors.values()))[0]), _PLAIN, REFUSED)
    try:
        return HttpResponse(parts.receive(user, **form.cleaned_data), _PLAIN)
    except Refusal as refusal:
        return HttpResponse(str(refusal.message), _PLAIN, REFUSED)
