from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CharactersConfig(AppConfig):
    name = "characters"
    verbose_name = _("Characters and creatures")

    def ready(self) -> None:
        from campaigns.engine import approval, clock
        from campaigns.games import game_modules
        from campaigns.selectors import waiting
        from characters.actions import conditions, sheet, timers
        from characters.by_post import selectors as by_post

        for passing in game_modules(self.name, "actions.passing").values():
            clock.BRAKES.add(passing.brake)
            clock.RUNNERS.add(passing.run)
        clock.RUNNERS.add(timers.hold, conditions.expire)
        approval.EXEMPTIONS.add(sheet.is_outside_play)
        waiting.SOURCES.add(by_post.waiting)
