from django.core.management import call_command
from django.utils import translation


def test_every_string_has_a_russian_translation_and_none_is_left_over():
    call_command("translations")


def test_the_catalogue_is_compiled_and_uses_the_books_terms():
    with translation.override("ru"):
        assert translation.gettext("Tear protection") == "Защита от разрыва"
