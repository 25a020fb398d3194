"""Chromium pools the targets of all rules like `a:has(b) c`. If one could be any element, then every change
under anything with a `:has()`, the body included, restyles all that it holds."""

import re

import pytest

from tests.test_old_browsers import sources


def _without_arguments(selectors):
    while (
        shorter := re.sub(r"\([^()]*\)", lambda found: ":has" * (":has" in found[0]), selectors)
    ) != selectors:
        selectors = shorter
    return selectors


def nameless_targets(styles):
    """What follows a `:has()` without a tag, class, id or attribute of its own."""
    selectors = _without_arguments(",".join(re.findall(r"([^{};]+)\{", styles))).split(",")
    return [each.strip() for each in selectors if re.search(r":has.*[ >](\*|:(?!is))\S*$", each.strip())]


@pytest.mark.parametrize(
    ("selector", "nameless"),
    [
        (".a:has(b) > *", True),
        (".a:not(:has(b, c)) > :has([name])", True),
        (".a:has(b) .c > :not(#d)", True),
        (".a:has(b) > .c:has(> *), .d > *", False),
        (".a:has(b) :is(.c, .d)", False),
    ],
)
def test_a_nameless_target_is_noticed(selector, nameless):
    assert bool(nameless_targets(f"{selector} {{ color: red }}")) is nameless


def test_no_rule_makes_every_change_restyle_the_page():
    assert [(path, each) for path, text in sources("css").items() for each in nameless_targets(text)] == []
