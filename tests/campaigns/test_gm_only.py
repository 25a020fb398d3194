"""The parts of a text that only the GM reads."""

from random import Random

import pytest

from campaigns.writing import gm_only, markdown, tasks


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("The door %%is a mimic %%creaks.", "The door creaks."),
        ("One\n\n%%\nKey\n\nKey\n%%\n\nTwo", "One\n\nTwo"),
        ("- a\n%%Key%%\n- b", "- a\n- b"),
        ("One %%Key\n\nKey", "One "),
        ("---\nkiller: Key\n---\n\nOne", "One"),
        ("\ufeff---\r\nkiller: Key\r\n---\r\nOne", "One"),
        ("One\n\n---\n\nTwo\n\n---\n", "One\n\n---\n\nTwo\n\n---\n"),
        ("One\n\n> [!Secret]- Key\n> Key\nKey\n\nTwo", "One\n\nTwo"),
        ("> [!тайна] %%Key\n\nKey%%\n\nOne", "One"),
        ("> [!note] One", "> [!note] One"),
        ("One<!-- Key -->", "One"),
        ("`%%` One %%Key%%", "`%%` One "),
        ("```\n%% a chart\n```\n%%Key%%\nOne", "```\n%% a chart\n```\nOne"),
        ("```\n%%Key%%", "```\n"),
        ("| a | %%Key%% |\n|-|-|", "| a |  |\n|-|-|"),
    ],
)
def test_what_a_player_gets(text, read):
    assert gm_only.public(text) == read
    assert "".join(piece.source for piece in gm_only.pieces(text)) == text
    assert "Key" not in markdown.render(text) + markdown.plain(text)
    assert markdown.plain(text, for_gm=True).count("Key") == text.count("Key")


def test_the_gm_sees_secrets_marked(gm):
    html = markdown.render("One %%*two*%%\n\n%%\n- three\n%%", markdown.Links(gm)).replace("\n", "")
    assert html == (
        '<p>One <span class="gm-only"><em>two</em></span></p>'
        '<div class="gm-only"><ul><li>three</li></ul></div>'
    )


def test_dice_in_a_secret_are_not_among_a_posts_rolls(gm):
    text = "%%[[d20 Key]]%% [[d6]]"
    assert markdown.rolls_in(text) == ["d6"]
    assert "<mark>d6 = 4</mark>" in markdown.render(text, markdown.Links(gm), totals=[4])


@pytest.mark.parametrize(
    ("original", "edited", "merged"),
    [
        ("A %%Key%%b\nC", "New\nA b\nC!", "New\nA %%Key%%b\nC!"),
        ("A\n\n%%Key%%\n\nB", "A!\n\nB\n\nC", "A!\n\n%%Key%%\n\nB\n\nC"),
        ("---\nKey\n---\nA", "New\nA", "---\nKey\n---\nNew\nA"),
        ("A %%Key%%\nB", "Z\nB", "Z\n%%Key%%\nB"),
        ("A\n%%Key%%\nB", "```\nA\nB\n```", "%%\nKey\n%%\n\n```\nA\nB\n```"),
    ],
)
def test_secrets_keep_their_places_through_a_players_edit(original, edited, merged):
    assert gm_only.with_secrets_of(original, edited) == merged


def test_no_edit_loses_a_secret_or_lays_it_open():
    random, scraps = (
        Random(1),
        ["%%", "%", "`", "```\n", "\n", "\n\n", "---\n", "<!--", "-->", "> ", "\\", "a"],
    )
    original = "---\nKey1\n---\nA %%Key2%% b\n\n> [!gm] Key3\n\nC <!-- Key4 %% -->\n\nD\n%%Key5"
    for _round in range(500):
        edited = gm_only.public(original)
        for _change in range(random.randint(1, 5)):
            at = random.randint(0, len(edited))
            edited = edited[:at] + random.choice(scraps) + edited[at + random.randint(0, 3) :]
        merged = gm_only.with_secrets_of(original, edited)
        assert [merged.count(f"Key{n}") for n in range(1, 6)] == [1] * 5, edited
        assert "Key" not in gm_only.public(merged), edited


def test_a_player_counts_only_the_boxes_that_they_see():
    text = "%%\n- [ ] Key\n%%\n- [ ] Lamp"
    assert tasks.ticked(text, 0, done=True, by_gm=False) == ("%%\n- [ ] Key\n%%\n- [x] Lamp", " Lamp", False)
    assert tasks.ticked(text, 0, done=True, by_gm=True) == ("%%\n- [x] Key\n%%\n- [ ] Lamp", " Key", True)
    assert tasks.ticked(text, 1, done=True, by_gm=False) is None
