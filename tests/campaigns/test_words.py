from django.utils import translation

from campaigns.words import working
from rules.explain import Named, Part, explained


def test_a_working_writes_its_dice_as_the_readers_language_does():
    told = working(explained(Part(Named("Нож", "Knife"), 9, "2d6+d4, grid5")))
    assert str(told) == "Knife (2d6+d4, grid5) +9"
    with translation.override("ru"):
        assert str(told) == "Нож (2к6+к4, grid5) +9"
