"""The web app manifest, by which a phone adds the site to its home screen."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

BACKGROUND = "#1c2018"
SIZES = (192, 512)


@require_safe
@cache_control(max_age=24 * 3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in SIZES
        for purpose in ("any", "maskable")
    ]
    app = {"name": _("Prival"), "start_url": "/", "display": "standalone", "icons": icons}
    colours = {"background_color": BACKGROUND, "theme_color": BACKGROUND}
    return JsonResponse(app | colours, content_type="application/manifest+json")
