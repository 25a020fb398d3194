from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class InventoryConfig(AppConfig):
    name = "inventory"
    verbose_name = _("Equipment")

    def ready(self) -> None:
        from campaigns.memory import watch_edition
        from inventory.game import GAMES
        from inventory.horror.game import HorrorInventory
        from inventory.models import FormerName
        from inventory.models.catalogue import catalogue_tables
        from inventory.starter import after_migrate
        from inventory.zone.game import ZoneInventory

        GAMES.add(ZoneInventory(), HorrorInventory())
        watch_edition(*catalogue_tables(), FormerName)
        post_migrate.connect(after_migrate, sender=self)
