"""Whatever is typed or uploaded, each of our parsers reads it or says why not. Dice: rules/test_dice.py."""

import csv
from contextlib import suppress
from io import StringIO

from django.core.exceptions import ValidationError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.engine import Intent
from campaigns.forms.base import DeltaField, FacesField
from campaigns.forms.talk import TalkForm
from characters.zone.blank.labels import LABELS
from characters.zone.blank.reading import read_blank
from inventory.spreadsheets import files
from inventory.spreadsheets.cells import Unreadable, tidy, whole_number
from tests.helpers import told
from tests.odd import ODD
from tests.workbooks import xlsx

NUMBERS = st.integers(-999_999_999, 999_999_999)
shares_a_campaign = settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])


def typed(alphabet):
    return st.text(max_size=20) | st.text(alphabet, max_size=20) | st.sampled_from(ODD)


@given(typed("0123456789+-−= ²٣"), st.sampled_from([DeltaField(), FacesField()]))
def test_a_change_or_faces_are_small_numbers_or_refused(text, field):
    with suppress(ValidationError):
        assert all(abs(number) < 10**9 for number in field.clean(text) or ())


@given(NUMBERS, st.sampled_from("-−–"))
def test_a_sign_changes_a_number_and_an_equals_sign_sets_it(number, minus):
    assert DeltaField().clean(f" {number:+d} ".replace("-", minus)) == (number, True)
    assert DeltaField().clean(f"= {number}".replace("-", minus)) == (number, False)


@given(st.lists(st.integers(1, 1000), min_size=1), st.sampled_from([" ", ",", "; "]))
def test_faces_are_read_in_order_whatever_separates_them(faces, separator):
    assert FacesField().clean(separator.join(map(str, faces))) == tuple(faces)


@shares_a_campaign
@given(st.sampled_from(["", "/r ", "/бросок ", "2d6"]), typed("0123456789dдК%+-−# ٣"))
def test_the_talk_line_is_said_rolled_or_refused(player, start, rest):
    form = TalkForm(player, {"text": start + rest})
    if form.is_valid():
        assert form.cleaned_data.get("expression", (start + rest).strip()) in told(
            player, form.send(Intent(player)).entry
        )
    else:
        assert list(form.errors) == ["text"]


@given(typed("0123456789 '’.,+-eE²٣"))
def test_a_cell_is_a_whole_number_or_unreadable(text):
    with suppress(Unreadable):
        assert isinstance(whole_number(tidy(text)), int)


@given(NUMBERS, st.sampled_from(["", " ", "\xa0", "'"]), st.sampled_from(["", ",0", ".00"]))
def test_a_cell_is_read_however_its_thousands_are_marked(number, mark, zeros):
    assert whole_number(tidy(f"{number:,}".replace(",", mark) + zeros)) == number


@given(
    st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"sep=", b"PK\x03\x04"]),
    st.binary() | typed('a;,"\t\r\n').map(str.encode),
)
def test_any_bytes_are_cells_or_unreadable(start, rest):
    with suppress(Unreadable):
        assert files.read(start + rest, str.isalpha)


WORKBOOK = xlsx([["Name", 1]])


@given(st.integers(0, len(WORKBOOK) - 1), st.binary(max_size=3))
def test_a_damaged_workbook_is_cells_or_unreadable(at, damage):
    with suppress(Unreadable):
        assert files.read(WORKBOOK[:at] + damage + WORKBOOK[at + len(damage) :], str.isalpha)


@shares_a_campaign
@given(
    st.lists(st.lists(st.sampled_from(sorted(LABELS)) | typed("0123456789/(?x -"), max_size=5), max_size=8)
)
def test_any_blank_is_read_or_unreadable(player, rows):
    file = StringIO()
    csv.writer(file).writerows([[LABELS.get(cell, cell) for cell in row] for row in [["name", "Ash"], *rows]])
    with suppress(Unreadable):
        assert read_blank(player, file.getvalue().encode()).values["level"] >= 1
