"""What is taken back leaves the pages, search, API and exports."""

import io
import zipfile

import pytest
from django.http import Http404
from django.urls import reverse

from archives.campaign.export import export_campaign
from campaigns.actions import posts, talk
from campaigns.actions.tokens import issue_token
from campaigns.actions.undo import Reach, amend, redo, undo
from campaigns.actions.withdrawing import put_back, withdraw
from campaigns.engine import Intent
from campaigns.models import Change
from campaigns.selectors import journal, journal_filters
from characters.actions.health import change_health
from characters.by_post.actions import publish
from characters.zone.actions.radiation import hot_spot
from characters.zone.models import ZoneSheet
from tests.helpers import rolling, told, undoes_whole
from tests.zone import stalker
from world.map import actions as atlas
from world.notes.actions import write_note
from world.notes.models import Note
from world.zone.anomalies import meet


@pytest.fixture
def reaches(client_of):
    def anywhere(viewer, word):
        client, key = client_of(viewer), issue_token(viewer.user, name="bot")
        pages = [client.get(reverse(name, args=["test"])) for name in ("journal", "table")]
        pages.append(client.get(reverse("export-journal", args=["test"]), {"format": "markdown"}))
        pages.append(client.get("/api/v1/campaigns/test/journal", headers={"Authorization": f"Bearer {key}"}))
        assert {page.status_code for page in pages} == {200}
        texts = [b"".join(page).decode() for page in pages]
        return any(word in text for text in texts) or bool(
            journal_filters.sifted_page(viewer, 1, words=word).entries
        )

    return anywhere


def exported(gm):
    export_campaign(gm, file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        return b"".join(map(archive.read, archive.namelist())).decode()


@pytest.mark.parametrize("by_gm", [False, True])
def test_a_chat_line_is_withdrawn_by_its_author_or_the_gm(gm, player, teammate, reaches, by_gm):
    slip = talk.say(Intent(player), text="under the bucket").entry
    assert reaches(teammate, "bucket")
    with pytest.raises(Http404):
        withdraw(Intent(teammate), entry_id=slip.pk)
    who = gm if by_gm else player
    withdrawal = withdraw(Intent(who), entry_id=slip.pk).entry
    assert not reaches(teammate, "bucket") and not reaches(gm, "bucket") and "bucket" not in exported(gm)
    assert [entry.id for entry in journal.entries_after(teammate, slip.pk, 9)] == [withdrawal.pk]
    with pytest.raises(Http404):
        put_back(Intent(player if by_gm else gm), entry_id=withdrawal.pk)
    put_back(Intent(who), entry_id=withdrawal.pk)
    assert reaches(teammate, "bucket")


def test_a_withdrawn_post_takes_its_edits_and_leaves_its_dice_with_the_gm(gm, player, teammate, reaches):
    post = publish(rolling(player, 1), text="under the bucket [[d6]]").entry
    posts.edit_post(Intent(player), entry_id=post.pk, text="under the red bucket [[d6]]")
    withdraw(Intent(player), entry_id=post.pk)
    assert not reaches(teammate, "bucket") and not reaches(gm, "bucket") and "bucket" not in exported(gm)
    assert "d6 = 1" in told(gm) and "d6 = 1" not in told(teammate)


def test_the_gm_withdraws_a_deed_with_all_that_quotes_it_and_a_player_cannot(gm, player, reaches):
    ash = stalker(gm, player)
    wound = change_health(Intent(player), character_id=ash, value=-37).entry
    redo(Intent(gm), entry_id=undo(Intent(gm), entry_id=wound.pk).entry.pk)
    with pytest.raises(Http404):
        withdraw(Intent(player), entry_id=wound.pk)
    withdraw(Intent(gm), entry_id=wound.pk)
    assert "−37" not in told(player) and "−37" in told(gm)
    undo(Intent(gm), entry_id=wound.pk)
    redo(Intent(gm), entry_id=wound.pk)
    assert "−37" not in told(player)


def test_an_undone_discovery_is_forgotten_until_it_is_redone(gm, player, reaches):
    values = {"name": "Bunker", "hidden": True}
    place = atlas.add(Intent(gm), kind="place", points=[[10, 10]], values=values).value
    slip = atlas.discover(Intent(gm), feature_id=place).entry
    for _ in range(2):
        assert reaches(player, "Bunker")
        undo(Intent(gm), entry_id=slip.pk)
        assert not reaches(player, "Bunker") and "Undone: an earlier action" in told(player)
        assert "Bunker" in told(gm, journal.entry_for(gm, slip.pk))
        redo(Intent(gm), entry_id=slip.pk)


def test_an_undone_first_dose_takes_back_the_resistance(gm, player, reaches):
    ash = stalker(gm, player)
    assert not ZoneSheet.objects.get().resistance_known
    dose = hot_spot(Intent(gm), character_ids=[ash], amount=50).entry
    assert reaches(player, "reveals")
    undo(Intent(gm), entry_id=dose.pk, reach=Reach.EVERYTHING)
    assert not reaches(player, "reveals")


def test_an_undone_or_changed_anomaly_is_named(gm, player, teammate):
    party = [stalker(gm, player), stalker(gm, teammate, "Birch")]
    anomaly = {"name_en": "Burner", "harm": "fire"}
    entry = meet(Intent(gm), character_ids=party, anomaly=anomaly, notice=True, escape=True).entry
    entry = amend(Intent(gm), entry_id=entry.pk, values={}).entry
    assert "Amended by the GM: Anomaly “Burner”" in told(player)
    assert told(player, undo(Intent(gm), entry_id=entry.pk).entry).startswith("Undone: Anomaly “Burner”")


def test_one_letter_of_a_long_note_costs_the_journal_a_few_lines(gm):
    text = "Сталкер шёл по дороге. " * 800
    note = write_note(Intent(gm), title="Дорога", text=text).value
    with undoes_whole(gm):
        edited = text[:9000] + "Ы" + text[9001:]
        entry = write_note(
            Intent(gm), title="Дорога", text=edited, note_id=note, seen=Note.objects.get().version
        ).entry
    stored = (
        Change.objects.filter(entry=entry).extra(select={"raw": 'CAST("after" AS TEXT)'}).values_list("raw")
    )
    [(raw,)] = stored
    assert "Ы" in raw and len(raw) < 1500 and entry.call is None
