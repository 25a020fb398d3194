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
            clock.BRAKES.append(passing.brake)
            clock.RUNNERS.append(passing.run)
        clock.RUNNERS += [timers.hold, conditions.expire]
        approval.EXEMPTIONS.append(sheet.is_outside_play)
        waiting.SOURCES.append(by_post.waiting)
