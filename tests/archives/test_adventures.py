"""Picking what to save, links among namesakes, a second import, and files that are refused."""

import json
import re
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from PIL import Image

from archives.adventure import file as zipped
from archives.adventure.actions import bring
from archives.adventure.gathering import gather
from archives.campaign.export import export_campaign
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent, Refusal
from campaigns.files.uploads import encoded
from campaigns.models import Entry
from campaigns.models.at_hand import serving
from campaigns.viewer import viewer_for
from campaigns.writing import markdown
from campaigns.writing.links import Links
from characters.zone.models import ZoneCreature
from demo.adventures.author import Author
from inventory.models import OwnItem
from inventory.zone.models import ZoneItem
from scenes.models import Scene
from story.people.actions import unmask, write_person
from story.people.models import Person
from story.tables.models import RandomTable
from world.map import actions as map_actions
from world.models import Atlas, Place, Quest
from world.notes.actions import delete_note, write_note
from world.notes.models import Note


def fresh(viewer):
    return viewer_for(viewer.user, viewer.campaign.slug)


def author(viewer):
    return Author(Intent(fresh(viewer)))


@pytest.fixture
def other(gm):
    return viewer_for(gm.user, found_campaign(gm=gm.user, name="Other", system="zone").slug)


@pytest.fixture
def plan(gm):
    a = author(gm)
    mill = a.place("Мельница", (60, 65), "")
    miller = a.person("Мельник", "", f"Живёт тут: {mill}", at=mill)
    a.place("Лишнее", (1, 1), "")
    return a.note(
        "План", f"{mill:у мельницы} ждёт {miller}", encoded(Image.new("RGB", (8, 8), "red")).store()
    )


def saved(viewer, *things):
    zipped.write(gather(fresh(viewer), "Пробное", [each.id for each in things] or None), file := BytesIO())
    return file.getvalue()


def brought(viewer, content, copy=True):
    adventure = zipped.read(zipped.opened(BytesIO(content)), viewer.campaign.system)
    return bring(Intent(fresh(viewer)), adventure, copy=copy).value


def names(model, viewer, column="name"):
    return sorted(model.objects.filter(campaign=viewer.campaign).values_list(column, flat=True))


def links_of(viewer, title):
    """The label of each link in a note, and the id that it leads to."""
    note = Note.objects.get(campaign=viewer.campaign, title=title)
    html = markdown.render(note.text, Links(fresh(viewer)).within(note.pk))
    return {
        label: key for key, label in re.findall(r'<a href="[^"]*?([0-9a-f]{16})[^"]*"[^>]*>([^<]+)</a>', html)
    }


def test_a_note_takes_its_picture_and_what_it_links_to_and_nothing_else(gm, other, plan):
    content = saved(gm, plan)
    brought(other, content)
    place, person = (model.objects.get(campaign=other.campaign) for model in (Place, Person))
    assert links_of(other, "План") == {"у мельницы": place.pk, "Мельник": person.pk}
    assert person.place == place
    assert sum(name.startswith("uploads/") for name in ZipFile(BytesIO(content)).namelist()) == 1


def test_links_hold_among_namesakes_and_after_renaming(gm, other, plan):
    miller = Person.objects.get(campaign=gm.campaign)
    write_person(Intent(gm), person_id=miller.pk, values={"name": "Архип"})
    a = author(other)
    theirs = a.place("Мельница", (5, 5), "")
    a.person("Мельник", "", "")
    a.note("Старое", f"{theirs}")
    brought(other, saved(gm, plan))
    assert names(Place, other) == ["Мельница", "Мельница (2)"]
    ours = Person.objects.get(campaign=other.campaign, name="Архип")
    assert links_of(other, "План") == {"у мельницы": ours.place_id, "Мельник": ours.pk}
    assert ours.place_id != theirs.id
    assert links_of(other, "Старое") == {"Мельница": theirs.id}


def test_a_link_is_not_taken_by_a_namesake_of_another_kind(gm, other):
    a = author(gm)
    note = a.note("План", f"{a.scene('Двор', '')}")
    author(other).place("Двор", (5, 5), "")
    brought(other, saved(gm, note))
    assert links_of(other, "План") == {"Двор": Scene.objects.get(campaign=other.campaign).pk}


def test_links_through_folders_to_headings_and_in_tables_hold(gm, other):
    for folder in ("Люди", "Места"):
        write_note(Intent(gm), title="Обзор", text="# Тайна", folder=folder)
    text = "[[Люди/Обзор#Тайна]]\n\n| a |\n|---|\n| [[Обзор]] |"
    write_note(Intent(gm), title="План", text=text, folder="Места")
    content = saved(gm)
    brought(other, content)
    assert names(Note, other, "title") == ["Обзор", "Обзор", "План"]
    assert Note.objects.get(campaign=other.campaign, title="План").text == text
    brought(other, content)
    copies = dict(Note.objects.filter(title__startswith="Обзор (").values_list("folder", "pk"))
    assert links_of(other, "План (2)") == {"Люди/Обзор › Тайна": copies["Люди"], "Обзор": copies["Места"]}
    assert "#Тайна|" in Note.objects.get(title="План (2)").text


def test_a_table_rolls_its_own_copy_of_the_table_that_it_names(gm, other):
    a = author(gm)
    first = a.table("Шум", f"{a.table('Звери', 'волк')}")
    author(other).table("Звери", "заяц")
    brought(other, saved(gm, first))
    assert names(RandomTable, other) == ["Звери", "Звери (2)", "Шум"]
    assert RandomTable.objects.get(campaign=other.campaign, name="Шум").text == "[[Звери (2)|Звери]]"


def test_someone_unmasked_is_in_their_guise_again_wherever_they_are_named(gm, other):
    a = author(gm)
    spy = a.person("Агент", "", "", guise="Рыбак")
    a.quest("Улов", "", giver=spy)
    unmask(Intent(gm), person_id=spy.id)
    brought(other, saved(gm))
    assert (names(Quest, gm, "giver"), names(Quest, other, "giver")) == (["Агент"], ["Рыбак"])


def test_places_stay_on_a_lower_map_which_is_kept(gm, other, plan):
    author(gm).built_in_map()
    map_actions.set_picture(Intent(other), tiles={"file": "wide.zip", "width": 4000, "height": 1000})
    brought(other, saved(gm))
    mill = Place.objects.get(campaign=other.campaign, name="Мельница")
    assert mill.point == (2238, 2425)  # 97% of a height of 2500, and x in proportion: 6000 × 2425 / 6500
    assert Atlas.objects.get(campaign=other.campaign).tiles.file == "wide.zip"


def test_own_rows_travel_and_a_shared_row_that_the_site_lacks_becomes_one(gm, other):
    a, bandit = author(gm), ZoneCreature.objects.get(key="bandit").definition()
    with serving(gm.campaign.pk):
        a.own("creatures", **bandit | {"name_ru": "Атаман", "name_en": "", "gear": {"pm": 1}})
        table = a.table("Кто идёт", "[[Атаман]]")
    content = saved(gm, table)
    ZoneItem.objects.filter(key="pm").delete()
    outcome = brought(other, content)
    chief, pistol = OwnItem.objects.filter(campaign=other.campaign, hidden=True).order_by("section")
    assert (chief.key, chief.spec["gear"], pistol.key) == (f"own-{chief.pk}", {"pm": 1}, "pm")
    assert list(RandomTable.objects.get(campaign=other.campaign).keys.values()) == [chief.key]
    assert "PM pistol" in str(outcome.remarks[0])


def test_a_second_import_skips_what_is_here_and_links_the_rest_to_it(gm, other, plan):
    brought(other, content := saved(gm, plan))
    with pytest.raises(Refusal, match="already has everything"):
        brought(other, content, copy=False)
    place = Place.objects.get(campaign=other.campaign)
    map_actions.edit(Intent(other), feature_id=place.pk, values={"name": "Руины"})
    delete_note(Intent(other), note_id=Note.objects.get(campaign=other.campaign).pk)
    brought(other, content, copy=False)
    assert (names(Place, other), names(Person, other)) == (["Руины"], ["Мельник"])
    assert links_of(other, "План")["у мельницы"] == place.pk


def test_the_command_always_copies(gm, plan, tmp_path):
    (path := tmp_path / "a.zip").write_bytes(saved(gm, plan))
    for _time in range(2):
        call_command("import_adventure", str(path), campaign=gm.campaign.slug, stdout=StringIO())
    assert names(Note, gm, "title") == ["План", "План (2)", "План (3)"]
    assert links_of(gm, "План (3)")["Мельник"] == Person.objects.get(name="Мельник (3)").pk
    with pytest.raises(CommandError, match="no campaign"):
        call_command("import_adventure", str(path), campaign="none")


def test_the_browser_previews_first_and_asks_the_second_time(gm, other, plan, client_of):
    client, address = client_of(gm), reverse("import-adventure", args=[other.campaign.slug])
    content = client.post(
        reverse("save-adventure", args=[gm.campaign.slug]), {"name": "Ы", "things": [plan.id]}
    ).getvalue()

    def preview():
        return client.post(address, {"file": SimpleUploadedFile("a.zip", content)})

    page = preview()
    assert "Мельник" in page.text and "again" not in page.context["form"].fields
    assert not Entry.objects.filter(campaign=other.campaign).exists()
    answer = {"file": page.context["ticket"], "confirmed": 1, "token": "once"}
    assert [client.post(address, answer).status_code for _tap in range(2)] == [302, 302]
    unanswered = client.post(address, {"file": preview().context["ticket"], "confirmed": 1})
    assert "Choose whether to skip or to copy." in unanswered.text
    client.post(address, {"file": unanswered.context["ticket"], "confirmed": 1, "again": "copy"})
    assert names(Person, other) == ["Мельник", "Мельник (2)"]


def test_notes_are_picked_by_folder_and_sent_as_one_field(gm, other, client_of):
    for title, folder in (("А", "Люди"), ("Б", "Люди"), ("В", "")):
        write_note(Intent(gm), title=title, text="", folder=folder)
    client, address = client_of(gm), reverse("save-adventure", args=[gm.campaign.slug])
    groups = {str(heading): things for heading, things in client.get(address).context["form"].groups}
    picked = " ".join(thing.id for thing in groups["Notes: Люди"])
    brought(other, client.post(address, {"name": "Ы", "things": picked}).getvalue())
    assert names(Note, other, "title") == ["А", "Б"]


def repacked(content, change=lambda name, data: data, folder=""):
    with ZipFile(BytesIO(content)) as source, ZipFile(file := BytesIO(), "w") as target:
        for litter in (folder, "__MACOSX/._manifest.json", f"{folder}.DS_Store") if folder else ():
            target.writestr(litter, "")
        for name in source.namelist():
            target.writestr(folder + name, change(name, source.read(name)))
    return file.getvalue()


def with_manifest(**values):
    def change(name, data):
        return json.dumps(json.loads(data) | values) if name == "manifest.json" else data

    return lambda content: repacked(content, change)


def with_text(old, new):
    return lambda content: repacked(content, lambda name, data: data.replace(old, new))


def test_a_download_that_was_unpacked_and_zipped_again_still_opens(gm, other, plan):
    brought(other, repacked(saved(gm, plan), folder="Пробное/"))
    assert names(Note, other, "title") == ["План"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[:-40], "not a zip file, or it has been cut short"),
        (lambda content: content.replace(b"WEBP", b"WEBQ"), "fails its checksum"),
        (with_manifest(format=2), "newer version"),
        (with_manifest(rows=99), "newer version"),
        (with_manifest(game="horror"), "for another game: Horror"),
        (with_manifest(clock="noon"), "manifest.clock"),
        (with_text(b'"guise"', b'"mask"'), "story.Person.mask"),
        (with_text(b'"threat": 2', b'"threat": 9'), "world.Place.threat"),
        (with_text(b'"faction_id": null', b'"faction_id": "0123456789abcdef"'), "not in the file"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(gm, other, plan, spoil, cause):
    with pytest.raises(Refusal, match=cause):
        brought(other, spoil(saved(gm, plan)))
    assert not Entry.objects.filter(campaign=other.campaign).exists()


def test_a_campaign_is_not_taken_for_an_adventure(gm):
    export_campaign(gm, file := BytesIO())
    with pytest.raises(Refusal, match="is a campaign, not an adventure"):
        brought(gm, file.getvalue())
