"""The search over everything, and the word index under it."""

import pytest
from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.urls import reverse

from campaigns.actions import posts, talk, withdrawing
from campaigns.actions.undo import redo, undo
from campaigns.database.word_index import INDEXES, PASSAGES
from campaigns.engine import Intent
from campaigns.models import Entry, Passage
from campaigns.selectors import journal_search
from campaigns.selectors.journal_filters import sifted_page
from campaigns.viewer import viewer_for
from characters.by_post.actions import publish
from tests.world.test_notes import found, write
from tests.zone import stock
from world.notes.actions import delete_note
from world.search.selectors import search


def say(viewer, text, **options):
    return talk.say(Intent(viewer, **options), text=text).entry


def told(viewer, words):
    return [Entry.objects.get(pk=entry.id) for entry in sifted_page(viewer, 9, words=words).entries]


def hits(viewer, query):
    return [(str(g.title), [(h.name, h.snippet) for h in g.hits], g.has_more) for g in search(viewer, query)]


def test_any_form_and_a_beginning_find_items_notes_posts_and_talk_the_best_first(gm, player):
    stock("t-kit", kind="medicine", name_ru="Аптечка Ч-9", name_en="")
    write(gm, "all", title="Опись", text="Не хватает аптечек.")
    write(gm, "all", title="Про аптечку", text="Она пуста.")
    exact = say(player, "Дай аптечку!")
    publish(Intent(player), text="Роюсь в **аптечках**.")

    for query in ("аптечку", "АПТЕЧ"):
        result = found(player, query)
        assert "Аптечка Ч-9" in result["Catalogue"]
        assert (result["Notes"], len(result["Journal"])) == (["Про аптечку", "Опись"], 3)
    groups = search(player, "аптечку")
    assert [str(group.title) for group in groups] == ["Notes", "Catalogue", "Journal"]
    assert groups[2].hits[0].url.endswith(exact.pk)  # though the post is newer
    assert ("аптечках.", True) in groups[2].hits[2].snippet
    assert found(player, "течку") == {"Notes": ["Про аптечку"]}  # only a name is found by its middle


def test_hidden_text_changes_neither_what_a_player_finds_nor_its_order(gm, player, monkeypatch):
    monkeypatch.setattr("world.search.selectors.JOURNAL_RANKED", 2)
    write(gm, "all", title="А", text="Тут кабаны.")
    second = write(gm, "all", title="Бб", text="Тут кабаны.")
    say(player, "кабаны")
    before = hits(player, "кабан")

    write(gm, "all", title="Бб", text="Тут кабаны.%%кабан%%", note=second)
    write(gm, "all", title="В", text="%%кабан%%")
    write(gm, title="Кабан")
    for _ in range(3):
        say(gm, "кабан", hidden=True)
        publish(Intent(gm, hidden=True), text="кабан")

    assert hits(player, "кабан") == before
    assert found(gm, "кабан")["Notes"] == ["Кабан", "В", "Бб", "А"]


def test_the_index_follows_edits_undo_withdrawal_and_deletion(gm, player):
    def places(word):
        return set(found(player, word)) - {"Catalogue"}

    post = publish(Intent(player), text="первый").entry
    edit = posts.edit_post(Intent(player), entry_id=post.pk, text="второй").entry
    assert (places("первые"), places("вторые")) == (set(), {"Journal"})
    undo(Intent(gm), entry_id=edit.pk)
    assert (places("первые"), places("вторые")) == ({"Journal"}, set())
    redo(Intent(gm), entry_id=edit.pk)
    assert places("вторые") == {"Journal"}

    withdrawal = withdrawing.withdraw(Intent(gm), entry_id=say(gm, "оговорка").pk).entry
    assert places("оговорку") == set()
    withdrawing.put_back(Intent(gm), entry_id=withdrawal.pk)
    assert places("оговорку") == {"Journal"}

    deleted = delete_note(Intent(gm), note_id=write(gm, "all", text="шифровка").pk).entry
    assert places("шифровку") == set()
    undo(Intent(gm), entry_id=deleted.pk)
    assert places("шифровку") == {"Notes"}
    for index in INDEXES if connection.vendor == "sqlite" else ():
        connection.cursor().execute(f"INSERT INTO {index.name} ({index.name}) VALUES ('integrity-check')")


def test_the_journals_pages_of_matches_are_whole_and_in_order(gm, player, client_of, monkeypatch):
    monkeypatch.setattr("campaigns.views.journal.FIRST_PART", 2)
    monkeypatch.setattr(journal_search, "_SPARE", 0)
    said = [say(player, text).pk for text in ("поле", "поля", *["полностью"] * 4, "полем")]
    said += [publish(Intent(player), text="в поле").entry.pk, say(player, "поле").pk]
    withdrawal = withdrawing.withdraw(Intent(player), entry_id=said[0]).entry
    withdrawing.put_back(Intent(player), entry_id=withdrawal.pk)  # the oldest is indexed last

    seen, before = [], ""
    for _page in range(3):
        answer = client_of(player).get(reverse("journal", args=["test"]), {"words": "поле", "before": before})
        seen, before = (
            seen + [entry.id for entry in answer.context["page"].entries],
            answer.context["page"].older,
        )
    assert (seen, before) == ([said[at] for at in (8, 7, 6, 1, 0)], "")


@pytest.mark.parametrize(
    "text", ["ж" * 3000, "кто-то", "1.5", "a/b@c.org", "«ёлка»", "café", "NEAR(a", "o'neil"]
)
def test_whatever_is_said_is_found_by_the_same_words(gm, text):
    assert told(gm, text) == [] and [say(gm, text)] == told(gm, text)


def test_the_index_is_used(gm):
    say(gm, "слово")
    is_postgres, plans = connection.vendor == "postgresql", []

    def explain(execute, statement, values, *rest):
        if statement.startswith('SELECT "campaigns_passage"'):
            cursor = connection.cursor()
            cursor.execute(("EXPLAIN " if is_postgres else "EXPLAIN QUERY PLAN ") + statement, values)
            plans.append(str(cursor.fetchall()))
        return execute(statement, values, *rest)

    Passage.objects.bulk_create(
        Passage(campaign=gm.campaign, number=0, for_gm=True, has_dice=False, folded="шум")
        for _ in range(3000)
    )
    if is_postgres:  # as autovacuum would; until then, what is pending makes the index look dear
        connection.cursor().execute("SELECT gin_clean_pending_list(%s::regclass)", [PASSAGES.name])
        connection.cursor().execute("ANALYZE campaigns_passage")
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    with connection.execute_wrapper(explain):
        assert told(gm, "слова")
    assert PASSAGES.name in plans[0] and "TEMP B-TREE" not in plans[0]


def test_a_site_from_before_the_index_gets_it_whole(transactional_db, gm):
    entry = say(gm, "старожилы")
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"DROP INDEX {PASSAGES.name}")
        else:
            for trigger in ("in", "out", "anew"):
                cursor.execute(f"DROP TRIGGER {PASSAGES.name}_{trigger}")
            cursor.execute(f"DROP TABLE {PASSAGES.name}")
    emit_post_migrate_signal(0, False, connection.alias)
    assert told(gm, "старожил") == [entry]


def test_a_restore_finds_what_the_backup_held_and_nothing_later(transactional_db, gm, tmp_path):
    write(gm, text="до копии")
    kept = say(gm, "до копии")
    call_command("backup", tmp_path / "site.zip")
    say(gm, "после копии")
    call_command("restore", tmp_path / "site.zip", yes=True)

    gm = viewer_for(gm.user, "test")
    later = say(gm, "снова копия")
    assert told(gm, "копия") == [later, kept]
    assert set(found(gm, "копия")) == {"Notes", "Journal"} and found(gm, "после копии") == {}
