from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate


class ArchivesConfig(AppConfig):
    name = "archives"

    def ready(self) -> None:
        from archives.adventure.bundled import BundledOpenings
        from archives.game import GAMES
        from archives.horror.game import HorrorArchives
        from archives.site.keeping import before_migrating
        from archives.zone.game import ZoneArchives
        from campaigns.openings import OPENINGS

        OPENINGS.add(BundledOpenings())
        GAMES.add(ZoneArchives(), HorrorArchives())
        # Django sends it once for each app with models.
        pre_migrate.connect(before_migrating, sender=apps.get_app_config("campaigns"))
