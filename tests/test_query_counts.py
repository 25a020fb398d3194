"""How many queries each play page and an attack take, and that memory changes no page."""

import re
from contextlib import nullcontext

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation

from bench.usual import Sizes, build
from campaigns.memory import forget_all, reading
from campaigns.models import Campaign, User
from campaigns.selectors import records
from campaigns.viewer import viewer_for
from scenes.sight.loading import open_stages
from tests.memory import in_another_process
from tests.walking import logged_in

SMALL = Sizes(players=2, foes=2, items=5, places=5, catalogue=0, entries=60, posts=2)
LARGE = Sizes(players=6, foes=6, items=50, places=30, catalogue=300, entries=200, posts=6)
# With the campaign in memory, right after an attack. Three of them find the session, account and role.
USUAL = 4
MOST = {
    "table": 9,
    "screen": 5,
    "sheet": 6,
    "characters": 5,
    "journal": 8,
    "journal, older": 10,
    "journal, long posts": 10,
    "journal, searched": 11,
    "journal, searched in vain": 9,
    "search": 10,
}
MOST_FOR_AN_ATTACK = 30
OPTIONAL = 3  # only some sheets have a book or a wound; a query for each fighter or item would add more
_TOKENS = re.compile(r'"[\w-]{32,64}"|"token" value="\w+"')  # of forms and requests, new in every reply


@pytest.fixture(scope="module", params=["zone", "horror"])
def tables(request, django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        yield [build(request.param, sizes, slug=slug) for slug, sizes in (("small", SMALL), ("large", LARGE))]
        transaction.set_rollback(True)


class Sitting:
    def __init__(self, table):
        self.table = table
        self.clients = {role: logged_in(table.user(role)) for role in ("gm", "player")}

    def open(self, page):
        response = self.clients[page.role].get(
            page.address, headers={"HX-Request": "true"} if page.panel else {}
        )
        assert response.status_code == 200, page
        return response

    def attack(self):
        post = self.table.attacks[0]
        response = self.clients["gm"].post(post.address, post.data, headers={"HX-Request": "true"})
        assert response.headers["X-Prival-Done"]

    def counts(self, before=lambda: None):
        found = {}
        for page in self.table.pages:
            before()
            with CaptureQueriesContext(connection) as queries:
                self.open(page)
            found[page.name, page.role] = len(queries)
        return found


def test_after_an_attack_a_page_takes_a_few_queries_whatever_the_size(db, tables):
    for sitting in map(Sitting, tables):
        sitting.counts()
        with CaptureQueriesContext(connection) as queries:
            sitting.attack()
        assert len(queries) <= MOST_FOR_AN_ATTACK
        assert {
            page: count for page, count in sitting.counts().items() if count > MOST.get(page[0], USUAL)
        } == {}


def test_an_undo_leaves_the_journal_in_memory(db, tables):
    sitting = Sitting(tables[0])
    (journal,) = (page for page in sitting.table.pages if (page.name, page.role) == ("journal", "gm"))
    sitting.attack()
    attack = sitting.open(journal).context["page"].entries[0]
    sitting.clients["gm"].post(reverse("undo", args=[sitting.table.slug, attack.id]))
    with CaptureQueriesContext(connection) as queries:
        assert sitting.open(journal).context["page"].entries[1].undone
    assert not [query for query in queries if '"campaigns_entry"."lines"' in query["sql"]]


def test_older_pages_leave_the_newest_in_memory(db, tables, monkeypatch):
    monkeypatch.setattr(records, "MOST_KEPT", records.NEWEST_KEPT + 5)
    sitting = Sitting(tables[1])
    pages = {page.name: page for page in sitting.table.pages if page.role == "player"}
    sitting.open(pages["journal"])
    sitting.open(pages["journal, older"])
    with CaptureQueriesContext(connection) as queries:
        sitting.open(pages["journal"])
    assert not [query for query in queries if '"campaigns_entry"."lines"' in query["sql"]]


def test_a_record_is_the_same_from_its_columns_as_from_its_entry(db, tables):
    campaign = Campaign.objects.get(slug=tables[1].slug)
    User.objects.filter(username=tables[1].gm).update(first_name="Мастер")
    entries = list(campaign.entries.select_related("actor", "undone_by"))
    loaded = records.records_of(campaign, [entry.pk for entry in entries])
    assert loaded == [records.record_of(entry, campaign) for entry in entries]
    assert {record.amendable for record in loaded} == {True, False}


def test_a_wound_that_fells_nobody_leaves_the_stage_as_it_is(db, tables):
    sitting = Sitting(tables[0])

    def stages():
        viewer = viewer_for(User.objects.get(username=sitting.table.gm), sitting.table.slug)
        with reading(viewer.mirror), translation.override("ru"):
            return open_stages(viewer.campaign.pk)

    def wound(change):
        sitting.clients["gm"].post(sitting.table.wound.address, {"change": change})

    before = stages()
    wound("-1")
    assert stages() is before
    wound("-500")
    assert stages()[0].pieces[sitting.table.heroes[0]].down


def test_with_nothing_in_memory_the_count_does_not_grow_with_the_campaign(db, tables):
    small, large = (Sitting(table).counts(before=forget_all) for table in tables)
    assert {
        page: (small[page], count) for page, count in large.items() if count > small[page] + OPTIONAL
    } == {}


@pytest.mark.parametrize("where", [nullcontext, in_another_process])
def test_a_page_from_memory_is_the_page_from_the_database(db, tables, where):
    sitting = Sitting(tables[0])
    sitting.counts()
    for page in sitting.table.pages:
        sitting.open(page)
    with where():
        sitting.attack()
    remembered = [_TOKENS.sub("", sitting.open(page).text) for page in sitting.table.pages]
    for page, text in zip(sitting.table.pages, remembered, strict=True):
        forget_all()
        assert _TOKENS.sub("", sitting.open(page).text) == text, page
