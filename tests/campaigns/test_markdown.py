import pytest

from campaigns.markdown import render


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
