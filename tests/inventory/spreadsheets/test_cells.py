import pytest

from inventory.spreadsheets.cells import Unreadable, whole_number

NUMBERS = {
    "14 500": 14500,
    "14\xa0500": 14500,
    "14'500": 14500,
    "12,0": 12,
    "12.00": 12,
    "1,234,567": 1234567,
    "14.500,00": 14500,
    "14,500.00": 14500,
    "1 450,000": 1450,
    "−3": -3,
    "+3": 3,
    "1,45E+04": 14500,
    "007": 7,
}


@pytest.mark.parametrize("text", NUMBERS)
def test_a_whole_number_is_read_however_it_is_spelled(text):
    assert whole_number(text) == NUMBERS[text]


@pytest.mark.parametrize("text", ["14,500", "2.000"])
def test_a_number_with_two_readings_is_not_guessed(text):
    with pytest.raises(Unreadable, match="thousands or a fraction"):
        whole_number(text)


@pytest.mark.parametrize("text", ["12,5", "1 2", "1,2,3", "NaN", "", "-", "9" * 5000, "14.05.2031", "1.5e0"])
def test_anything_else_is_refused(text):
    with pytest.raises(Unreadable, match="not a whole number"):
        whole_number(text)
