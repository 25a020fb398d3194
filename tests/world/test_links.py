"""A `[[link]]` keeps its target through renaming, and search finds what the map shows."""

import re
from io import BytesIO

import pytest
from django.urls import reverse

from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.actions.posts import edit_post
from campaigns.actions.undo import undo
from campaigns.engine import Intent, action
from campaigns.models import Entry
from characters.actions.items import add_item
from characters.actions.sheet import edit
from characters.by_post.actions import publish
from inventory.models import Item
from inventory.models.catalogue import identified
from inventory.selectors import catalogue_for
from tests.world.test_notes import url, write
from tests.zone import stalker, stock
from world.models import Faction, Note, Place, Quest, Road, Territory
from world.search.selectors import search


@action("tests.put_named")
def _put(act, *, kind, row_id, values):
    model = {model.__name__: model for model in (Faction, Item, Place, Quest, Road, Territory)}[kind]
    row = model.objects.get(pk=row_id) if row_id else model(campaign=act.campaign)
    vars(row).update(values)
    row.save()
    return row.pk


def put(gm, kind, row_id="", **values):
    shape = {"Place": {"x": 1, "y": 1}, "Road": {"points": [[0, 0], [1, 1]]}, "Quest": {"status": "active"}}
    return _put(Intent(gm), kind=kind, row_id=row_id, values=shape.get(kind, {}) | values).value


@pytest.fixture
def leads_to(client_of):
    def addresses(viewer, page, label="Mill"):
        return re.findall(rf'<a href="([^"]+)">{label}</a>', client_of(viewer).get(page).text)

    return addresses


@pytest.mark.parametrize("kind", ["Place", "Faction", "Quest", "Road"])
def test_a_link_outlives_renaming_and_a_newcomer_with_its_name(gm, player, leads_to, kind):
    first = put(gm, kind, name="Mill")
    old = write(gm, "all", text="[[Mill]]")
    publish(Intent(player), text="[[mill|Mill]]")
    for name in ("Dam", "Ruin"):
        put(gm, kind, first, name=name)
    second = put(gm, "Place", name="Mill")
    new = write(gm, "all", text="[[Mill]]")
    write(gm, "all", note=old, text="Edited: [[Mill]]")
    pages = url("note", old.pk), url("journal"), url("note", new.pk)
    assert [leads_to(player, page)[0][-16:] for page in pages] == [first, first, second]


def test_links_follow_a_note_and_a_character_that_swap_names(gm, player, leads_to):
    target, ash = write(gm, "all", title="Mill"), stalker(gm, player)
    entry = publish(Intent(player), text="[[Mill]] [[Ash]]").entry
    write(gm, "all", note=target, title="Ash")
    edit(Intent(gm), character_id=ash, key="name", value="Mill")
    edit_post(Intent(player), entry_id=entry.pk, text="See [[Mill]] [[Ash]]")
    assert leads_to(player, url("journal")) == [url("note", target.pk)]
    assert leads_to(player, url("journal"), "Ash") == [url("sheet", ash)]


def test_a_link_in_a_long_text_outlives_small_edits(gm, leads_to):
    place, filler = put(gm, "Place", name="Old mill"), "word " * 200
    note = write(gm, text=f"{filler}[[Old dam]] {filler}")
    note = write(gm, note=note, text=f"{filler}[[Old mill]] {filler}")
    put(gm, "Place", place, name="Ruin")
    write(gm, note=note, text=f"{note.text} The end.")
    assert leads_to(gm, url("note", note.pk), "Old mill")[0].endswith(place)


def test_a_link_betrays_neither_a_hidden_target_nor_a_name_given_up_before(gm, player, leads_to, client_of):
    place = put(gm, "Place", name="Mill")
    note = write(gm, "all", text="[[Mill]]")
    put(gm, "Place", place, name="Lair", hidden=True)
    page = client_of(player).get(url("note", note.pk)).text
    assert ("<p>Mill</p>" in page, "Lair" in page, place in page) == (True, False, False)
    assert leads_to(gm, url("note", note.pk))[0].endswith(place)
    put(gm, "Place", place, name="Barn", hidden=False)
    assert leads_to(player, url("note", write(player, text="[[Lair]]").pk), "Lair") == []


def test_a_link_outlives_the_undoing_of_its_name(gm, leads_to):
    place = put(gm, "Place", name="Dam")
    put(gm, "Place", place, name="Mill")
    renaming = Entry.objects.latest("number")
    Entry.objects.filter(pk=renaming.pk).update(for_gm=True)
    note = write(gm, text="[[Mill]]")
    undo(Intent(gm), entry_id=renaming.pk)
    assert leads_to(gm, url("note", note.pk))[0].endswith(place)


def test_a_link_written_before_its_target_travels_with_the_campaign(gm, leads_to):
    write(gm, text="[[Mill]]")
    write(gm, note=write(gm, title="Mill"), title="Dam")
    export_campaign(gm, file := BytesIO())
    copy = import_campaign(file, gm=gm.user, limits=IN_THE_BROWSER)
    pages = {n.title: reverse("note", args=[copy.slug, n.pk]) for n in Note.objects.filter(campaign=copy)}
    assert leads_to(gm, pages["Letter"]) == [pages["Dam"]]


def test_a_link_follows_a_catalogue_row_that_an_admin_renames(gm, player, leads_to):
    stock("t-mill", name_en="Mill")
    note = write(gm, "all", text="[[Mill]]")
    row = catalogue_for(gm).get(key="t-mill")
    row.name_en = "Grinder"
    row.save()
    assert leads_to(player, url("note", note.pk)) == [f"{url('about-item')}?key=t-mill"]


def test_a_link_follows_a_thing_once_it_is_identified(gm, player, leads_to):
    stock("t-orb", kind="artefact", name_en="Zorbic", unidentified_en="Lump")
    ash = stalker(gm, player)
    add_item(Intent(gm), character_id=ash, key="t-orb", quantity=1)
    note = write(gm, "all", text="[[Lump]] [[Zorbic]]")
    assert leads_to(player, url("note", note.pk), "Zorbic") == []
    item = Item.objects.get(spec__key="t-orb")
    put(gm, "Item", item.pk, spec=identified(item.spec))
    assert leads_to(player, url("note", note.pk), "Lump") == [url("sheet", ash)]


def test_a_process_that_has_read_the_journal_follows_later_renamings(gm, player, leads_to):
    place = put(gm, "Place", name="Mill")
    page = url("note", write(gm, "all", text="[[Mill]]").pk)
    assert leads_to(player, page)[0].endswith(place)
    put(gm, "Place", place, name="Dam")
    newcomer = put(gm, "Place", name="Mill")
    assert leads_to(player, page)[0].endswith(place)
    assert leads_to(player, url("note", write(gm, "all", text="[[Mill]]").pk))[0].endswith(newcomer)


def test_search_shows_words_without_markup_and_finds_known_roads_and_territories(gm, player):
    faction = put(gm, "Faction", name="Duty", text="**Old** men of [[Lair|the hill]]")
    put(gm, "Road", name="Old road")
    put(gm, "Road", name="Old tunnel", hidden=True)
    put(gm, "Territory", name="Old fields", faction_id=faction, points=[[0, 0], [1, 1], [0, 1]])
    hits = {
        hit.name: " ".join(word for word, _ in hit.snippet)
        for g in search(player, "old")
        if g.title in ("Places", "Factions")
        for hit in g.hits
    }
    assert hits == {"Old fields": "", "Old road": "", "Duty": "Old men of the hill"}
    assert search(player, "lair") == []
