from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns and people")

    def ready(self) -> None:
        from campaigns.database.word_index import build_missing
        from campaigns.game import GAMES
        from campaigns.horror.game import HorrorCampaigns
        from campaigns.memory import edition
        from campaigns.models import Membership, User
        from campaigns.rulebook import shapes  # noqa: F401 (supplies the shape of the settings)
        from campaigns.words import encounters  # noqa: F401 (registers its words)
        from campaigns.zone.game import ZoneCampaigns

        post_migrate.connect(build_missing, sender=self)
        edition.watch(User, Membership)
        GAMES.add(ZoneCampaigns(), HorrorCampaigns())
