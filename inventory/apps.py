from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class InventoryConfig(AppConfig):
    name = "inventory"
    verbose_name = _("Equipment")

    def ready(self) -> None:
        from inventory.starter import after_migrate

        post_migrate.connect(after_migrate, sender=self)
