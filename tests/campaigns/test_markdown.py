import pytest
from django.urls import reverse

from campaigns.writing.markdown import render
from characters.by_post.actions import publish
from tests.helpers import rolling


def test_markdown_becomes_html():
    assert render("**a**\nb") == "<p><strong>a</strong><br>\nb</p>\n"


@pytest.mark.parametrize(
    "text",
    ["<script>x</script>", "[a](javascript:x)", "![a](https://example.org/a.png)", "[[<img src=x>]]"],
)
def test_nothing_but_text_comes_of_html_scripts_and_outside_pictures(text):
    assert "<" not in render(text).removeprefix("<p>").removesuffix("</p>\n")


def test_a_block_that_may_scroll_can_take_the_keyboard():
    assert render("    wide").startswith('<pre tabindex="0">')


def test_a_link_to_nothing_reads_as_its_label():
    assert render("[[Mill|the mill]], [[Dam]]") == "<p>the mill, Dam</p>\n"


HEAVY = {
    "filled-out tables": ("|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "a\n" * 250 + "\n") * 4,
    "deep emphasis": "*" * 1200 + "a" + "*" * 1200,
    "deep caption": "![" + "*" * 1200 + "a" + "*" * 1200 + "](x)",
    "repeated address": "[a]: http://example.org/" + "a" * 9000 + "\n\n" + "[a] " * 500,
    "deep lists": "- > " * 3000 + "a",
}


@pytest.mark.parametrize("kind", HEAVY)
def test_heavy_markdown_gives_a_small_page_and_exports_with_its_roll(player, client_of, kind):
    publish(rolling(player, 4), text=f"[[d6]]\n\n{HEAVY[kind]}")
    assert len(client_of(player).get(reverse("journal", args=["test"])).text) < 60_000
    for dialect in ("markdown", "bbcode"):
        file = client_of(player).get(
            reverse("export-journal", args=["test"]), {"format": dialect, "download": 1}
        )
        assert file.text.count("d6 = 4") == 2
        assert len(file.text) < 60_000


def test_an_ordinary_table_is_still_a_table():
    assert render("Loot\n|a|b|\n|-|-|\n|1|2|").count("<td>") == 2


def test_a_text_is_parsed_once_for_all_its_readers(monkeypatch):
    first = render("**once** [[Mill]]")
    monkeypatch.setattr("campaigns.writing.markdown.parse", None)
    assert render("**once** [[Mill]]") == first


def test_a_post_whose_labelled_dice_were_never_rolled_keeps_each_result_in_place():
    assert render("[[1d6 Stealth]] [[d20]]", totals=[17]) == "<p>1d6 Stealth <mark>d20 = 17</mark></p>\n"
