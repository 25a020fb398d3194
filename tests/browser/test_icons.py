import pytest

pytestmark = pytest.mark.demo

_BLANK = """() => [...document.querySelectorAll("svg.icon")]
    .filter((icon) => icon.checkVisibility() && !(icon.getBBox().width + icon.getBBox().height))"""


@pytest.mark.parametrize("path", ["/c/demo-zone/", "/c/demo-horror/map/"])
def test_icons_are_drawn_from_one_file_that_a_browser_keeps(open_page, path):
    page = open_page(path, user="gm")
    page.wait_for_function(f"() => !({_BLANK})().length")
    addresses = page.locator("svg.icon > use").evaluate_all("(all) => all.map((use) => use.href.baseVal)")
    [sprite] = {address.partition("#")[0] for address in addresses}
    assert "immutable" in page.request.get(sprite).headers["cache-control"]
