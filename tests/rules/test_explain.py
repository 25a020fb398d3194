from hypothesis import given
from hypothesis import strategies as st

from rules.explain import Common, Named, Part, Source, contributions, explained
from rules.text import fold


@given(st.lists(st.integers(-50, 50)), st.integers(-20, 0), st.integers(0, 20))
def test_a_held_working_keeps_its_parts_and_adds_up(values, low, high):
    held = explained(*(Part(Common.BASE, value) for value in values)).held(low, high)
    assert [part.value for part in held.parts[: len(values)]] == values
    assert sum(part.value for part in held.parts) == min(max(sum(values), low), high)


def test_an_opening_zero_is_listed_and_a_later_one_is_not():
    assert explained(Part(Common.BASE, 0)).plus(Part(Common.SITUATION, 0)).parts == (Part(Common.BASE, 0),)


def test_the_gms_call_is_a_part_of_its_own():
    assert explained(Part(Common.BASE, 3)).overruled(1).parts[-1] == Part(Common.GM, -2)


def test_only_sources_that_change_the_number_contribute():
    boots, hat = Source(Named("Сапоги"), {"speed": 1}), Source(Named("Шапка"), {"reaction": 1})
    assert contributions([boots, hat], "speed") == [Part(Named("Сапоги"), 1)]


def test_names_compare_without_case_spacing_or_the_dots_on_yo():
    assert fold("  КОПЬЁ  охотника") == "копье охотника"
