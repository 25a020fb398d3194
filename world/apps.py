from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WorldConfig(AppConfig):
    name = "world"
    verbose_name = _("World")

    def ready(self) -> None:
        from campaigns import clock, markdown, waiting
        from characters import starts
        from world.map.actions import expire_places
        from world.map.whereabouts import MapStarts
        from world.search.subjects import LINK_SOURCES
        from world.trade.selectors import unconfirmed_swaps
        from world.trade.stocking import restock

        clock.RUNNERS.append(expire_places)
        clock.RUNNERS.append(restock)
        starts.current = MapStarts()
        markdown.LINK_SOURCES.extend(LINK_SOURCES)
        waiting.SOURCES.append(unconfirmed_swaps)
