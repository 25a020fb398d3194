"""A list never swaps a stored choice that has gone for its first option."""

import re

import pytest
from django import forms


class Pick(forms.Form):
    what = forms.ChoiceField(choices=[("a", "A"), ("Group", [("b", "B")])], required=False)


@pytest.mark.parametrize(("stored", "selected"), [("b", ["b"]), ("gone", ["gone"]), (None, []), ("", [])])
def test_a_list_selects_what_was_stored(stored, selected):
    html = str(Pick(initial={"what": stored})["what"])
    assert re.findall(r'value="([^"]*)" selected', html) == selected
    assert html.count("<option") == 2 + (stored == "gone")
