"""The journal's filters, unread marks and export."""

import pytest
from django.urls import reverse

from campaigns.actions import talk
from campaigns.engine import GM, PLAYERS, Intent, action, only
from campaigns.selectors.journal_filters import bookmark_of, counted, sifted, sifted_page, unread_for
from campaigns.writing import markdown
from characters.by_post.actions import publish
from tests.helpers import rolling
from tests.zone import join, stalker


@action("tests.mixed")
def mixed(act, *, confidant):
    act.say("Шорох в кустах")
    act.say("Ёжик", GM, dice=[(6, 1)])
    act.say("кто-то", PLAYERS)
    act.say("запах", only(confidant))


def test_words_and_dice_match_only_in_lines_that_the_viewer_reads(gm, player, teammate):
    mixed(Intent(gm), confidant=player.user.pk)

    def finders(**filters):
        return [
            viewer for viewer in (gm, player, teammate) if len(sifted_page(viewer, 9, **filters).entries) == 1
        ]

    assert finders(words="ШОРОХ") == [gm, player, teammate]
    assert finders(words="ежик шорох") == finders(sort="rolls") == [gm]
    assert finders(words="кто-то") == [player, teammate]
    assert finders(words="запах кустах") == [player]
    assert finders(words="запах ежик") == finders(words="%") == []


def test_filters_tell_talk_rolls_fights_and_authors_apart(gm, player):
    said = talk.say(Intent(player), text="hello").entry
    rolled = talk.roll(rolling(gm, 3), expression="d6").entry
    assert list(sifted(gm, sort="rolls")) == [rolled]
    join(gm, stalker(gm, player), faces=[1])
    assert list(sifted(gm, sort="talk")) == list(sifted(gm, author=player.user.pk)) == [said]
    assert [entry.kind for entry in sifted(gm, sort="fights")] == ["combat.join"]


def test_only_a_post_marks_entries_read_and_hidden_ones_never_count(gm, player, client_of):
    seen = talk.say(Intent(gm), text="one").entry
    talk.say(Intent(gm, hidden=True), text="secret")
    talk.say(Intent(player), text="own")
    assert "Unread: 1" in client_of(player).get(reverse("journal", args=["test"])).text
    assert counted(unread_for(player, bookmark_of(player))) == "1"
    later = talk.say(Intent(gm), text="two").entry
    client_of(player).post(reverse("mark-read", args=["test", seen.pk]))
    assert [mark.id for mark in unread_for(player, bookmark_of(player))] == [later.pk]


def exported(client, **query):
    return client.get(reverse("export-journal", args=["test"]), {"download": 1, **query}).text


@pytest.mark.parametrize(
    ("dialect", "expected"),
    [
        ("markdown", "**Run** to the mill **d6 = 4**\n\n> now\n\n- a\n- b"),
        ("bbcode", "[b]Run[/b] to the mill [b]d6 = 4[/b]\n\n[quote]now[/quote]\n\n- a\n- b"),
    ],
)
def test_an_export_holds_what_the_viewer_reads_oldest_first(gm, player, client_of, dialect, expected):
    publish(rolling(gm, 4), text="**Run** to [[Lair|the mill]] [[d6]]\n\n> now\n\n* a\n* b")
    publish(Intent(gm, hidden=True), text="Lair")
    talk.say(Intent(player), text="last")
    text = exported(client_of(player), format=dialect)
    assert text.index(expected) < text.index("last")
    assert "Lair" not in text
    assert "last" not in exported(client_of(player), format=dialect, author=gm.user.pk)
    assert exported(client_of(player), format=dialect, until="2001-01-01") == ""


def test_users_text_stays_text_in_an_export(player, client_of):
    text = "[url=x]a[/url] <b>*b*</b> [c](http://d)"
    talk.say(Intent(player), text=text)
    assert "[url" not in exported(client_of(player), format="bbcode")
    assert text in markdown.plain(exported(client_of(player), format="markdown"))
