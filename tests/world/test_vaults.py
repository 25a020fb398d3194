"""Importing Markdown files and vaults, and the links and folders that they bring."""

import re
import unicodedata
from io import BytesIO
from zipfile import ZipFile, ZipInfo

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from campaigns.engine import Intent
from campaigns.writing.links import Links
from tests.helpers import told, undoes_whole
from tests.maps import place
from world.folders import actions as folders
from world.folders import paths
from world.folders.selectors import shelf
from world.notes.actions import write_note
from world.notes.models import Note
from world.notes.selectors import reading
from world.search.selectors import search
from world.vaults import planning

ALL = {"reach": "all", "reader_ids": [], "open_to_edits": False}


def png():
    Image.new("RGB", (8, 8), "red").save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def zipped(files, names_in=None):
    """With `names_in`, the names are in that encoding and the zip does not say so."""

    class Unmarked(ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(names_in), self.flag_bits

    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(Unmarked(name) if names_in else name, content)
    return {"vault.zip": buffer.getvalue()}


@pytest.fixture
def bring(gm, client_of):
    def post(files, **data):
        sent = [
            SimpleUploadedFile(name, c.encode() if isinstance(c, str) else c) for name, c in files.items()
        ]
        return client_of(gm).post(reverse("import-notes", args=[gm.campaign.slug]), {"sent": sent, **data})

    return post


def filed():
    return {paths.joined(note.folder, note.title): note for note in Note.objects.all()}


def links_in(viewer, note):
    """Where each link leads, by its words."""
    by_id = {each.pk: path for path, each in filed().items()}
    found = re.findall(r'<a href="[^"]*?(\w+)/(#\w+)?">([^<]*)</a>', reading(viewer, note.pk)["html"])
    return {label: by_id.get(key, key) + "#" * bool(anchor) for key, anchor, label in found}


def share(gm, note):
    write_note(Intent(gm), note_id=note.pk, seen=note.version, title=note.title, text=note.text, sharing=ALL)


VAULT = {"Мир/Люди/Лесничий Ёж.md": "Живёт один. ![[Мой дом.png|300]]", "Мир/Мой дом.png": png()}
LITTER = {"__MACOSX/Мир/Люди/._Лесничий.md": b"\0\5", "Мир/.DS_Store": b"\0", "Мир/.trash/Старое.md": "x"}


@pytest.mark.parametrize(
    "archive",
    [
        zipped(VAULT | {"Мир/.obsidian/app.json": "{}"}),
        zipped(VAULT, "cp866"),
        zipped({name.replace("/", "\\"): content for name, content in VAULT.items()}, "cp866"),
        zipped({unicodedata.normalize("NFD", name): c for name, c in (VAULT | LITTER).items()}, "utf-8"),
    ],
    ids=["marked", "Windows", "PowerShell", "macOS"],
)
def test_a_vault_arrives_the_same_from_any_computer(gm, player, bring, archive):
    with undoes_whole(gm):
        bring(archive)
    [(path, note)] = filed().items()
    assert (path, note.reach) == ("Мир/Люди/Лесничий Ёж", "gm")
    assert re.search(r'Живёт один\. <img src="[^"]+" alt="" width="300">', reading(gm, note.pk)["html"])
    assert ("Notes imported: 1. Pictures: 1" in told(gm), told(player)) == (True, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_loose_files_in_any_encoding(bring, encoding):
    text = "# Мельница\r\nКолесо вертится в стоячей воде.\r\n![вид](img/a%20b.png)"
    bring(
        {
            "Мельница.md": text.encode(encoding),
            "a b.png": png(),
            "Знак.md": "🐉 **Сторона** → ✅",
            "Пусто.md": "",
        }
    )
    notes = filed()
    key = notes["Мельница"].pictures.get().key
    assert notes["Мельница"].text == f"# Мельница\nКолесо вертится в стоячей воде.\n![вид]({key})"
    assert (notes["Знак"].text, notes["Пусто"].text) == ("🐉 **Сторона** → ✅", "")


def test_links_lead_where_they_did_in_obsidian(gm, bring):
    place(gm, "Mill", 0)
    text = (
        "[[Doc]] [[Map]] [[Inn]] [[South/Inn|far inn]] [[Medic]] [[Doc#His past]] ![[Mill]] [[../Map|up]]\n"
        "[file](../South/Old%20Road.md) [[Doc#^abc|block]] `[[Map]]`\n\n| a |\n|--|\n| [[Map\\|cell]] |"
    )
    others = ["Map", "North/Map", "North/Deep/Inn", "South/Inn", "South/Old Road", "Mill"]
    doc = '---\naliases:\n  - "Medic"\n---\n## His past!\nDark.'
    bring(
        zipped({"V/North/Start.md": text, "V/People/Doc.md": doc} | {f"V/{name}.md": "" for name in others})
    )
    notes = filed()
    assert links_in(gm, notes["V/North/Start"]) == {
        "Doc": "V/People/Doc",
        "Map": "V/Map",
        "Inn": "V/North/Deep/Inn",
        "far inn": "V/South/Inn",
        "Medic": "V/People/Doc",
        "Doc › His past": "V/People/Doc#",
        "Mill": "V/Mill",
        "up": "V/Map",
        "file": "V/South/Old Road",
        "block": "V/People/Doc",
        "cell": "V/Map",
    }
    anchor = Links(gm).address("doc#his past").partition("#")[2]
    assert f'<h2 id="{anchor}">' in reading(gm, notes["V/People/Doc"].pk)["html"]
    assert "`[[Map]]`" in notes["V/North/Start"].text
    folders.move_folder(Intent(gm), folder="V/South", to="Archive")
    assert links_in(gm, notes["V/North/Start"])["far inn"] == "Archive/Inn"


def test_obsidians_own_marks_become_markdown_and_a_secret_callout_stays_secret(bring):
    kept = "> [!secret]- Truth\n> He lies.\n\n`a ==b== c`"
    bring({"A.md": f"> [!tip]+ Mind\n> ==Deep== water. ^a1\n\n{kept}"})
    assert Note.objects.get().text == f"> **Mind**\n> **Deep** water.\n\n{kept}"


def test_footnotes_and_styling_read_as_words(bring):
    bring({"A.md": '<b>Mill</b>[^1]<br><font color="red">old</font> <script>\n\n[^1]: Burnt'})
    assert Note.objects.get().text == "**Mill** (1) old <script>\n\n(1) Burnt"


def test_the_editor_files_a_note_and_only_its_keeper_may(gm, player, client_of):
    slug, data = gm.campaign.slug, {"title": "Doc", "reach": "all", "open_to_edits": "on"}
    client_of(gm).post(reverse("new-note", args=[slug]), {**data, "folder": " Villains \\ Old/ "})
    note = filed()["Villains/Old/Doc"]
    address, client = reverse("edit-note", args=[slug, note.pk]), client_of(player)
    assert "Villains" not in client.get(address).text
    client.post(address, {"title": "Medic", "folder": "Mine", "seen": note.version})
    assert list(filed()) == ["Villains/Old/Medic"]


def test_typed_links_choose_the_nearest_namesake(gm):
    for folder in ("A", "B/Deep"):
        write_note(Intent(gm), title="Inn", text="", folder=folder)
    write_note(Intent(gm), title="Start", text="[[Inn]] [[a/inn.md]] [[./Deep/Inn]]", folder="B")
    assert links_in(gm, filed()["B/Start"]) == {
        "Inn": "B/Deep/Inn",
        "a/inn.md": "A/Inn",
        "./Deep/Inn": "B/Deep/Inn",
    }


def test_players_get_no_front_matter_comment_folder_or_alias(gm, player, bring, client_of):
    doc = "\ufeff---\r\naliases: [Embezzler, 'Old man']\r\n---\r\n"
    doc += "# Doc %%guilty%%\r\nKind.\r\n%%\r\n![[a.png]]\r\n%%"
    bring(zipped({"Villains/Doc.md": doc, "Villains/Tale.md": "[[Old man]]", "Villains/a.png": png()}))
    for note in filed().values():
        share(gm, note)
    doc, slug, client = filed()["Villains/Doc"], gm.campaign.slug, client_of(player)
    pages = (
        client.get(reverse("notes", args=[slug])).text + client.get(reverse("note", args=[slug, doc.pk])).text
    )
    assert "Kind." in pages
    assert not re.search("Embezzler|guilty|Villains|/pictures/", pages.replace("/static/", ""))
    assert client.get(reverse("note-picture", args=[slug, doc.pk, doc.pictures.get().pk])).status_code == 404
    assert [search(player, word) for word in ("embezzler", "guilty")] == [[], []]
    assert [Links(player).address(name) for name in ("Embezzler", "Villains/Doc")] == [None, None]
    assert not shelf(player, "", "embezzler", "")["notes"]
    assert links_in(player, filed()["Villains/Tale"]) == {"Old man": "Villains/Doc"}


def test_the_summary_names_what_was_left_out(gm, bring, client_of):
    bring({"Old.md": "first"}, folder="V")
    files = {
        "Old.md": "second",
        "New.md": "![[gone.png]] ![[bad.png]]",
        "bad.png": "x",
        "a.pdf": "x",
        "B.md": b"\0\1\2",
    }
    summary = client_of(gm).get(bring(files, folder="V").url).context["imported"]
    assert sorted(line.text.rpartition(": ")[2] for line in summary.details) == [
        "B.md",
        "Old.md",
        "a.pdf",
        "bad.png",
        "gone.png",
    ]
    assert {path: note.text for path, note in filed().items()} == {
        "V/Old": "first",
        "V/New": "[[gone.png]] [[bad.png]]",
    }


def test_a_long_note_is_cut_between_paragraphs_and_never_in_a_comment(gm, bring):
    comment = "%%\n" + "secret\n\n" * 1000 + "%%"
    bring({"Log.md": "word word\n\n" * 2400 + comment + "\n\nThe end"})
    notes = filed()
    assert (notes["Log"].text.count("word word"), notes["Log (2)"].text) == (2400, f"{comment}\n\nThe end")
    assert links_in(gm, notes["Log"]) == {"Log (2)": "Log (2)"}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.zip": b"PK\3\4 cut"}, "not a zip file"),
        ({"a.docx": b"PK"}, "no Markdown files"),
        (zipped({f"{n}.md": "" for n in range(planning.MOST_NOTES + 1)}), "up to 2000 notes"),
        (
            zipped(
                {"a.md": "".join(f"![[{n}.png]]" for n in range(301))} | {f"{n}.png": "" for n in range(301)}
            ),
            "more than 300 pictures",
        ),
    ],
    ids=["damaged", "other", "notes", "pictures"],
)
def test_what_cannot_be_imported_is_refused_with_the_cause(bring, files, cause):
    assert cause in bring(files).context["form"].errors["sent"][0]
    assert not Note.objects.exists()


def test_a_folder_lists_its_folders_and_a_page_of_notes(gm, bring):
    bring(zipped({f"V/Session {n}.md": "" for n in range(1, 121)} | {"V/People/A/Doc.md": ""}))
    first, second = (shelf(gm, "V", "", page) for page in "12")
    assert first["folders"] == [("People", "V/People", 1)]
    assert [note.title for note in first["notes"][8:10]] == ["Session 9", "Session 10"]
    assert (len(first["notes"]), len(second["notes"])) == (100, 20)
    assert [note.title for note in shelf(gm, "", "people doc", "")["notes"]] == ["Doc"]
