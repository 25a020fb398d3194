import os

from django.utils import translation

from config.apps import refresh_catalogues


def test_an_updated_catalogue_is_read_by_the_start_that_compiles_it(tmp_path, settings):
    source = tmp_path / "ru" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    settings.LOCALE_PATHS = [tmp_path]
    for word in ("Костёр", "Привал"):
        source.write_text(f'msgid "Campfire"\nmsgstr "{word}"\n', encoding="utf-8")
        refresh_catalogues(tmp_path)
        with translation.override("ru"):
            assert translation.gettext("Campfire") == word
        os.utime(source.with_suffix(".mo"), (0, 0))
