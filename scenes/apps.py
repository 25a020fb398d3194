from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import LEARNING, WATCHERS
        from characters.presence import PRESENCE
        from scenes.play import seeing
        from scenes.sight.onlookers import InScenes

        PRESENCE.add(InScenes())
        LEARNING.add(seeing.take_in)
        WATCHERS.add(seeing.watch)
