from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CharactersConfig(AppConfig):
    name = "characters"
    verbose_name = _("Characters and creatures")

    def ready(self) -> None:
        from campaigns import clock
        from characters.actions.conditions import expire
        from characters.zone.actions import passing

        clock.BRAKES.append(passing.brake)
        clock.RUNNERS.append(passing.run)
        clock.RUNNERS.append(expire)
