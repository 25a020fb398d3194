import pytest

from world.search.haystack import Haystack

TEXTS = ["мост", "", "помост и мост", "мо", "ст", "мостик"]


@pytest.mark.parametrize("letters", ["мост", "ст", "ик", "брод", "и"])
def test_it_finds_what_looking_at_each_text_finds(letters):
    assert list(Haystack(TEXTS, str).holding(letters)) == [text for text in TEXTS if letters in text]
