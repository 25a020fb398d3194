from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns and people")

    def ready(self) -> None:
        from campaigns.games import game_modules
        from campaigns.memory import edition
        from campaigns.models import Membership, User

        edition.watch(User, Membership)
        import_module("campaigns.words.encounters")
        game_modules(self.name, "words")
