from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from campaigns.games import discover
from combat.views.table import table
from config.home_screen import manifest
from config.views import api, healthz

_APPS = ("world", "combat", "scenes", "characters", "inventory", "campaigns")
_in_a_campaign: list[URLPattern | URLResolver] = [  # tried in turn, so those of play come early
    path("", table, name="table"),  # first, since every patch asks for it
    *(
        path(f"{system}/", include(module), {"game": system})
        for app in _APPS
        for system, module in discover(app, "urls").items()
    ),
    *(path("world/", include(f"world.{part}.urls")) for part in ("quests", "trade", "factions")),
    path("world/notes/", include("world.notes.urls")),
    path("", include("combat.urls")),
    path("", include("archives.urls.game")),
    path("", include("characters.urls")),
    path("", include("campaigns.urls.game")),
    *(
        path("", include(f"story.{part}.urls"))
        for part in ("clues", "people", "sessions", "showing", "tables")
    ),
    path("", include("world.catalogue.urls")),
    path("search/", include("world.search.urls")),
    path("", include("combat.foes.urls")),
    *(
        path("", include(f"scenes.{part}.urls"))
        for part in ("hazards", "importing", "searching", "pictures", "preparing", "table")
    ),
    *(path("", include(f"world.{part}.urls")) for part in ("map", "travel", "encounters", "sites", "fields")),
]

urlpatterns = [
    path("c/<slug:slug>/", include(_in_a_campaign)),
    path("healthz", healthz, name="healthz"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("", include("chat.urls")),
    path("", include("archives.urls.site")),
    path("", include("campaigns.urls.site")),
    path("api/v1/", api, name="api"),
    path("api/v1/<path:address>", api),
    path("i18n/", include("django.conf.urls.i18n")),
    path("admin/", admin.site.urls),
]

handler400 = "config.views.bad_request"
handler404 = "campaigns.views.missing.not_found"
