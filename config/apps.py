from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from django.utils.translation import trans_real

        from config.catalogues import compile_if_stale
        from config.paths import RESOURCES

        if compile_if_stale(RESOURCES / "locale"):
            # Loading the models has already made Django read the old catalogue.
            vars(trans_real).update(_translations={}, _default=None)
