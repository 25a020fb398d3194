from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns and people")

    def ready(self) -> None:
        from campaigns.games import game_modules

        game_modules(self.name, "words")
