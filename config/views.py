from importlib import import_module

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from campaigns.updates import relay


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """For a monitor: 200 while the server and its database both answer, and live updates get through."""
    if relay.is_deaf():
        return HttpResponse("database unavailable", status=503, content_type="text/plain")
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("database unavailable", status=503, content_type="text/plain")
    return HttpResponse("ok", content_type="text/plain")


@csrf_exempt  # cookies authorise nothing here
@never_cache
def api(request: HttpRequest, address: str = "") -> HttpResponse:
    """Importing django-ninja and building the schemas would slow every start, so the first call does it."""
    return import_module("config.api").answer(request, address)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return defaults.bad_request(request, exception)
    limits = {
        "megabytes": settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20,
        "fields": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
        "files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
    }
    return HttpResponse(render_to_string("errors/too_large.html", limits), status=413)
