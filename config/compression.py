"""Compressing pages. Django's level 6 takes twice as long as level 3, and saves only a tenth more."""

import secrets
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware, re_accepts_gzip
from django.utils.cache import patch_vary_headers

LEVEL = 3
WORTHWHILE_BYTES = 4000


class QuickGZip(GZipMiddleware):
    """It takes the long pages, and leaves every other case to Django."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not (
            isinstance(response, HttpResponse)
            and response.get("Content-Type", "").startswith("text/html")
            and len(response.content) >= WORTHWHILE_BYTES
            and not (response.has_header("Content-Encoding") or response.has_header("ETag"))
            and re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
        ):
            return super().process_response(request, response)
        # As in Django, a name of random length keeps the reply's size from betraying secrets (BREACH).
        name, packed = "a" * secrets.randbelow(self.max_random_bytes), BytesIO()
        with GzipFile(name, "wb", LEVEL, packed, mtime=0) as file:
            file.write(response.content)
        response.content = packed.getvalue()
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response
