"""How much of the journal one response holds."""

from django.urls import reverse

from campaigns.actions import talk
from campaigns.engine import Intent
from campaigns.views.journal import FIRST_PART, PAGE_SIZE
from characters.by_post.actions import publish


def page_of(client, **query):
    return client.get(reverse("journal", args=["test"]), query).context["page"]


def test_an_older_page_comes_in_two_parts_and_the_next_begins_where_either_ends(player, client_of):
    said = [talk.say(Intent(player), text=f"No. {number}").entry.pk for number in range(PAGE_SIZE + 1)][::-1]
    client, at = client_of(player), {"at": said[0]}
    for query, size in (({}, PAGE_SIZE), (at, FIRST_PART), (at | {"whole": 1}, PAGE_SIZE)):
        page = page_of(client, **query)
        assert [entry.id for entry in page.entries] == said[:size]
        assert page_of(client, before=page.older).entries[0].id == said[size]


def test_long_posts_fill_a_page_sooner_and_none_is_lost(player, client_of):
    lengths = (50_000, 12_000, 12_000, 12_000, 10)
    posts = [publish(Intent(player), text="a" * length).entry.pk for length in reversed(lengths)][::-1]
    client, pages, before = client_of(player), [], ""
    for _page in range(3):
        page = page_of(client, before=before)
        pages, before = [*pages, [entry.id for entry in page.entries if entry.post]], page.older
    assert (pages, before) == ([posts[:1], posts[1:3], posts[3:]], "")


def test_a_secrets_length_does_not_show_in_where_a_players_page_ends(gm, player, client_of):
    talk.say(Intent(player), text="Who is there?")
    publish(Intent(gm), text=f"A knock. %%{'a' * 50_000}%%")
    assert [bool(page_of(client_of(viewer)).older) for viewer in (gm, player)] == [True, False]
