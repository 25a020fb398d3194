from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import LEARNING, WATCHERS
        from characters.presence import PRESENCE
        from scenes.game import GAMES
        from scenes.horror.game import HorrorScenes
        from scenes.play import seeing
        from scenes.sight.onlookers import InScenes
        from scenes.zone.game import ZoneScenes

        GAMES.add(ZoneScenes(), HorrorScenes())
        PRESENCE.add(InScenes())
        LEARNING.add(seeing.take_in)
        WATCHERS.add(seeing.watch)
