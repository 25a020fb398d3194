"""A shared note with parts for the GM alone, tasks and dice."""

import re
from html import unescape

import pytest

from campaigns.engine import Intent
from tests.helpers import told
from tests.walking import Page
from tests.world.test_notes import found, url, write
from world.notes.actions import write_note
from world.notes.models import NotePicture

TEXT = "---\nkiller: butler\n---\n- [ ] Lamp, 2d6+1\n\n%%\n- [ ] Hide it [[d20 butler]]\n%%\n\n- [ ] Rope"


@pytest.fixture
def note(gm):
    return write(gm, "all", text=TEXT, open_to_edits=True)


def ticks(client, note):
    page = client.get(url("note", note.pk)).text
    return [unescape(address) for address in re.findall(r'hx-post="([^"]*/tick/[^"]*)"', page)]


def test_no_page_or_search_gives_a_player_the_secret(gm, player, note, client_of):
    for address in (url("note", note.pk), url("edit-note", note.pk), f"{url('search')}?find=lamp"):
        assert "butler" in client_of(gm).get(address).text
        assert "butler" not in client_of(player).get(address).text
    assert (found(gm, "butler"), found(player, "butler")) == ({"Notes": ["Letter"]}, {})


def test_a_players_edit_keeps_the_secrets_though_the_gm_has_changed_them_meanwhile(
    gm, player, note, client_of
):
    client, address, knew = client_of(player), url("edit-note", note.pk), told(player)
    seen = Page(client.get(address).text).data["seen"]
    write(gm, "all", note=note, text=TEXT.replace("Hide", "Bury"), open_to_edits=True)
    assert told(player) == knew
    client.post(
        address, {"seen": seen, "title": "Letter", "text": "- [ ] Lamp, 2d6+1\n\n- [ ] Rope\n- [ ] Salt"}
    )
    note.refresh_from_db()
    assert note.text == TEXT.replace("Hide", "Bury") + "\n- [ ] Salt"
    conflict = client.post(address, {"seen": seen, "title": "Letter", "text": "Late"})
    assert (conflict.status_code, "Salt" in conflict.text, "butler" in conflict.text) == (422, True, False)


def test_each_reader_ticks_the_box_that_they_see(gm, player, spectator, note, client_of):
    mine, theirs = ticks(client_of(gm), note), ticks(client_of(player), note)
    assert (len(mine), len(theirs), ticks(client_of(spectator), note)) == (3, 2, [])
    client_of(player).post(theirs[1])
    client_of(gm).post(mine[1])
    note.refresh_from_db()
    assert note.text == TEXT.replace("[ ] Rope", "[x] Rope").replace("[ ] Hide", "[x] Hide")
    assert told(player).splitlines()[0] == "Done: Rope"
    write(gm, "all", note=note, text=f"- [ ] New\n{TEXT}", open_to_edits=True)
    assert client_of(player, htmx=True).post(theirs[0]).status_code == 409


def test_dice_roll_openly_only_in_what_everyone_reads(gm, note, client_of):
    def dice(note):
        return re.findall(r'name="text" value="(.*?)"', client_of(gm).get(url("note", note.pk)).text)

    assert dice(note) == ["/r 2d6+1", "/gr d20 butler"]
    assert dice(write(gm, text="1к6 rats; odds 3к1 at д6, `2d6`, [2d6](https://a.invalid/2d6)")) == [
        "/gr 1к6"
    ]


def test_a_picture_within_a_secret_is_not_served_to_players(gm, player, note, client_of):
    stored = {"file": "picture.webp", "width": 4, "height": 3}
    write_note(Intent(gm), note_id=note.pk, seen=note.version, title="Letter", text="%%", picture=stored)
    assert client_of(gm).get(url("note", note.pk)).context["pictures"] == [NotePicture.objects.get()]
    assert client_of(player).get(url("note", note.pk)).context["pictures"] == []
