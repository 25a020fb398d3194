"""Words are found in any form and by their beginnings. The forms are those of any Russian grammar."""

from itertools import product

import pytest

from rules.text import fold
from rules.words import Query


@pytest.mark.parametrize(
    "forms",
    [
        "Аптечка аптечки аптечке аптечку аптечкой аптечек аптечкам аптечками аптечках",
        "кабан кабана кабану кабаном кабане кабаны кабанов",
        "замок замка замком замков",
        "боец бойца бойцом бойцы",
        "уголёк уголька угольками",
        "день дня днём дней",
        "пёс пса псы псов",
        "ружьё ружья ружьём ружей",
        "письмо письма писем",
        "яма яму ямой ям",
        "аномалия аномалию аномалий аномалиями",
        "старый старая старого старыми",
        "стрелять стреляет стрелял стреляли",
        "body bodies",
        "run runs running",
    ],
)
def test_each_form_finds_every_other_and_is_within_the_indexs_sieve(forms):
    for typed, written in product(forms.split(), repeat=2):
        query = Query(typed)
        assert query.score(text=fold(f"вот «{written}», да")), (typed, written)
        assert fold(written).startswith(tuple(query.words[0].beginnings))


@pytest.mark.parametrize(
    ("typed", "written"), [("поле", "полностью"), ("вода", "водка"), ("течка", "аптечка")]
)
def test_a_text_is_not_found_by_a_lookalike_or_a_middle(typed, written):
    assert not Query(typed).score(text=written)


def test_a_name_beats_a_text_and_the_very_word_beats_its_form_its_beginning_and_its_part():
    query = Query("Кот")
    named = [query.score(name) for name in ("кот", "коты", "котелок", "скот")]
    scores = named + [query.score("", text) for text in ("кот", "коты", "котелок", "скот")]
    assert scores == sorted(set(scores), reverse=True) and scores[-1] == 0


def test_every_word_is_needed_and_a_phrase_is_best():
    query = Query("старый мост")
    assert query.score(text="старый мост") > query.score(text="мост старый") > query.score(text="мост") == 0
    assert not Query(' "* % _ \0')
