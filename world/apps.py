from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WorldConfig(AppConfig):
    name = "world"
    verbose_name = _("World")

    def ready(self) -> None:
        from campaigns.database.word_index import INDEXES
        from campaigns.engine import clock
        from campaigns.pictures.selectors import KNOWN_PICTURES
        from campaigns.selectors import names, waiting
        from campaigns.writing import links
        from campaigns.writing.taps import LINK_TAPS
        from characters import starts
        from scenes.hazards.kinds import KINDS
        from world import pictures, taps
        from world.catalogue import selectors as catalogue
        from world.folders.selectors import NoteFiling
        from world.game import GAMES
        from world.horror.game import HorrorWorld
        from world.map.actions import expire_places
        from world.map.whereabouts import MapStarts
        from world.search.selectors import NOTES
        from world.search.subjects import LINK_SOURCES, LINKING, NAMED
        from world.trade.selectors import unconfirmed_swaps
        from world.trade.stocking import restock
        from world.zone.game import ZoneWorld
        from world.zone.scene_anomalies import SceneAnomaly

        GAMES.add(ZoneWorld(), HorrorWorld())
        clock.RUNNERS.add(expire_places, restock)
        KINDS.add(SceneAnomaly(), order=-1)
        starts.STARTS.add(MapStarts())
        links.LINK_SOURCES.add(*LINK_SOURCES)
        INDEXES.add(NOTES)
        links.FILING.add(NoteFiling)
        LINK_TAPS.add(taps.quest_tap, taps.hidden_tap, order=1)
        names.NAMED.add(*NAMED)
        names.LINKING.add(*LINKING)
        KNOWN_PICTURES.add(pictures.of_places, pictures.of_wares, catalogue.pictures)
        waiting.SOURCES.add(unconfirmed_swaps)
