"""Notes, their links and pictures, and the search over everything."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import Http404
from django.urls import reverse
from PIL import Image

from campaigns.engine import Intent
from campaigns.writing import markdown
from characters.actions import items
from characters.by_post.actions import publish
from tests.helpers import told, undoes_whole
from tests.zone import join, stalker, stock
from world.notes.actions import delete_note, write_note
from world.notes.models import Note
from world.notes.selectors import notes_for, pictures_of
from world.search.selectors import search


def url(name, *arguments):
    return reverse(name, args=["test", *arguments])


def write(author, reach="gm", *readers, note=None, title="Letter", text="", open_to_edits=False):
    sharing = {"reach": reach, "reader_ids": [r.user.pk for r in readers], "open_to_edits": open_to_edits}
    which = {"note_id": note.pk, "seen": note.version} if note else {}
    return Note.objects.get(
        pk=write_note(Intent(author), title=title, text=text, sharing=sharing, **which).value
    )


def found(viewer, query):
    return {str(group.title): [hit.name for hit in group.hits] for group in search(viewer, query)}


def test_a_handout_reaches_and_is_announced_to_its_readers_alone(gm, player, teammate):
    note = write(gm)
    assert told(player) == ""
    with undoes_whole(gm):
        note = write(gm, "chosen", player, note=note)
    assert (told(player).splitlines()[-1], list(notes_for(player))) == ("Handout: Letter", [note])
    assert (told(teammate), list(notes_for(teammate))) == ("", [])
    write(gm, note=note)
    assert not notes_for(player)


def test_readers_edit_only_an_open_note_and_never_share_or_delete_it(gm, player, teammate):
    note = write(player, "chosen", teammate)
    with pytest.raises(Http404):
        write(teammate, note=note)
    note = write(player, "chosen", teammate, note=note, open_to_edits=True)
    note = write(teammate, "all", note=note, text="added")
    assert (note.text, note.reach) == ("added", "chosen")
    with pytest.raises(Http404):
        delete_note(Intent(teammate), note_id=note.pk)
    with undoes_whole(gm):
        delete_note(Intent(player), note_id=note.pk)


def test_the_second_of_two_editors_sees_both_texts_and_may_then_save(gm, player, client_of):
    note = write(player)
    data = {"title": "Letter", "text": "my words", "reach": "gm", "seen": note.version}
    theirs = write(gm, note=note, text="their words")
    page = client_of(player).post(url("edit-note", note.pk), data)
    assert page.status_code == 422
    assert all(text in page.text for text in ("my words", "their words", theirs.version))
    assert Note.objects.get().text == "their words"
    client_of(player).post(url("edit-note", note.pk), {**data, "seen": theirs.version})
    assert Note.objects.get().text == "my words"


def test_a_refused_edit_leaves_no_file(gm, client_of, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    Image.new("RGB", (4, 4)).save(content := BytesIO(), "PNG")
    note = write(gm)
    for seen, files in (("stale", 0), (note.version, 1)):
        picture = SimpleUploadedFile("a.png", content.getvalue())
        data = {"title": "Map", "reach": "gm", "seen": seen, "picture": picture}
        client_of(gm).post(url("edit-note", note.pk), data)
        assert len(list(tmp_path.iterdir())) == files


def test_a_picture_is_served_to_the_readers_while_the_text_holds_it(gm, player, teammate, client_of):
    Image.new("RGB", (4, 4)).save(content := BytesIO(), "PNG")
    data = {"title": "Map", "reach": "chosen", "reader_ids": [player.user.pk]}
    with undoes_whole(gm):
        client_of(gm).post(
            url("new-note"), {**data, "picture": SimpleUploadedFile("a.png", content.getvalue())}
        )
    note = Note.objects.get()
    [address] = pictures_of(gm, note).values()
    assert f'<img src="{address}"' in client_of(player).get(url("note", note.pk)).text
    assert [client_of(who).get(address).status_code for who in (player, teammate)] == [200, 404]
    write(gm, "all", note=note)
    assert client_of(player).get(address).status_code == 404


def test_a_link_to_a_secret_reads_like_a_link_to_nothing(gm, player):
    note = write(gm, title="Логово")
    join(gm, faces=[1], foes=1, hidden=True)
    text = "[[ЛОГОВО]] [[Thug]]"
    assert markdown.render(text, markdown.Links(player)) == "<p>ЛОГОВО Thug</p>\n"
    for_gm = markdown.render(text, markdown.Links(gm))
    assert url("note", note.pk) in for_gm
    assert for_gm.count("<a ") == 2


def test_search_ignores_case_and_yo_and_skips_the_name_behind_a_label(gm, player):
    stalker(gm, player, name="Ёрш")
    write(gm, "all", text="Про **ерша** и [[Логово|нору]]")
    publish(Intent(gm), text="Где ЁРШ?")
    result = found(player, "еРш")
    assert (result["Characters"], result["Notes"]) == (["Ёрш"], ["Letter"])
    assert len(result["Journal"]) == len(found(player, "где ерш")["Journal"]) + 1
    assert found(player, "логово") == {}


def test_an_unidentified_artefact_and_a_teammates_pack_give_no_result(gm, player, teammate):
    stock("t-orb", kind="artefact", name_en="Zorbic", description_en="Quuxes", unidentified_en="Warm lump")
    items.add_item(Intent(gm), character_id=stalker(gm, player), key="t-orb", quantity=1)
    assert found(player, "zorbic") == found(player, "quuxes") == {}
    assert found(gm, "zorbic")["Items"] == found(player, "warm lump")["Items"] == ["Warm lump"]
    assert "Items" not in found(teammate, "warm lump")
