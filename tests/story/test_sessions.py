"""The date, the plan, the end of a session, and the journal by session."""

from datetime import UTC, datetime
from io import BytesIO

import pytest
from icalendar import Calendar

from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.actions import talk
from campaigns.actions.undo import Reach, redo, undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Entry
from campaigns.viewer import viewer_for
from characters.selectors import kept_figure
from scenes.preparing.actions import create
from story.sessions import actions, plan, selectors
from story.sessions.models import minute_of
from tests.factories import UserFactory
from tests.zone import stalker
from world.notes.actions import delete_note, write_note

PAGE = "/c/test/world/sessions/"
EVENING = minute_of(datetime(2090, 5, 6, 16, tzinfo=UTC))


def in_zone(client, name):
    client.cookies["time_zone"] = name
    return client


def starts(viewer):
    return f"{selectors.upcoming(viewer).date.starts:%Y-%m-%d %H:%M}"


def event_of(client, page=PAGE, number=1):
    [event] = Calendar.from_ical(client.get(f"{page}{number}/calendar.ics").content).walk("VEVENT")
    return event


def end(gm, number=1, **values):
    return actions.end_session(Intent(gm), number=number, **{"title": "", "text": "We came back."} | values)


def pin(gm, title, text=""):
    note_id = write_note(Intent(gm), title=title, text=text).value
    actions.pin_note(Intent(gm), note_id=note_id)
    return note_id


@pytest.mark.parametrize(
    ("zone", "day", "time", "fold", "in_utc"),
    [
        ("Asia/Vladivostok", "2090-05-06", "09:00", "", "2090-05-05 23:00"),
        ("Europe/Berlin", "2090-07-01", "19:00", "1", "2090-07-01 17:00"),
        ("Europe/Berlin", "2090-10-29", "02:30", "0", "2090-10-29 00:30"),
        ("Europe/Berlin", "2090-10-29", "02:30", "1", "2090-10-29 01:30"),
    ],
)
def test_the_date_is_typed_by_the_gms_clock(gm, client_of, zone, day, time, fold, in_utc):
    client = in_zone(client_of(gm), zone)
    client.post(f"{PAGE}1/date/", {"day": day, "time": time, "hours": 4, "fold": fold})
    assert starts(gm) == in_utc
    assert f'value="{time}"' in client.get(f"{PAGE}1/date/").text


@pytest.mark.parametrize(
    ("day", "said"),
    [
        ("2090-03-26", "skip this time"),
        ("2090-10-29", "go back (UTC+02:00)"),
        ("2001-01-01", "passed"),
    ],
)
def test_a_time_that_is_skipped_repeated_or_past_is_asked_about(gm, client_of, day, said):
    client = in_zone(client_of(gm), "Europe/Berlin")
    response = client.post(f"{PAGE}1/date/", {"day": day, "time": "02:30", "hours": 4})
    assert response.status_code == 422 and said in response.text
    assert selectors.upcoming(gm).date is None


def test_an_answer_holds_only_for_its_date(gm, player, teammate, client_of):
    actions.schedule(Intent(gm), number=1, minute=EVENING)
    assert "2090-05-06T16:00:00+00:00" in client_of(player).get("/").text
    assert client_of(player).post(f"{PAGE}1/answer/{EVENING}/yes/", {"home": 1}).url == "/"
    assert selectors.upcoming(gm).answers == [("first", "yes"), ("second", "")]
    moved = actions.schedule(Intent(gm), number=1, minute=EVENING + 60)
    assert selectors.upcoming(player).own_answer == ""
    with pytest.raises(Refusal, match="has been moved"):
        actions.answer(Intent(teammate), number=1, minute=EVENING, reply="no")
    undo(Intent(gm), entry_id=moved.entry.pk)
    assert selectors.upcoming(player).own_answer == "yes"


def test_a_calendar_sees_one_event_whose_sequence_only_grows(gm, player, client_of):
    client, seen = client_of(player), []

    def look():
        event = event_of(client)
        seen.append((event["uid"], event["sequence"], event.decoded("dtstart").hour, event["status"]))

    actions.schedule(Intent(gm), number=1, minute=EVENING, where="Дом 5, кв. 7;\nEND:VEVENT")
    look()
    assert event_of(client)["location"] == "Дом 5, кв. 7;\nEND:VEVENT"
    moved = actions.schedule(Intent(gm), number=1, minute=EVENING + 60).entry.pk
    look()
    undo(Intent(gm), entry_id=moved)
    look()
    redo(Intent(gm), entry_id=moved)
    actions.answer(Intent(player), number=1, minute=EVENING + 60, reply="no")
    look()
    actions.cancel(Intent(gm), number=1)
    look()
    assert len({row[0] for row in seen}) == 1
    assert [row[1:3] for row in seen] == [(0, 16), (1, 17), (2, 16), (3, 17), (4, 17)]
    assert [row[3] for row in seen[-2:]] == ["CONFIRMED", "CANCELLED"]


def test_the_plan_is_the_gms_and_opens_a_scene(gm, player, client_of):
    scene = create(Intent(gm), values={"name": "Cellar"}).value
    first, _second = pin(gm, "Ambush", "Down to the [[Cellar]]."), pin(gm, "Afterwards")
    assert f'hx-post="/c/test/scenes/{scene}/open/"' in client_of(gm).get("/c/test/").text
    assert all("Ambush" not in client_of(player).get(path).text for path in ("/c/test/", PAGE))
    delete_note(Intent(gm), note_id=first)
    assert [each.title for each in plan.chapters(gm)] == ["Afterwards"]


def test_ending_gives_xp_once_keeps_unfinished_notes_and_sets_the_next_date(gm, player, client_of):
    hero, client = stalker(gm, player), in_zone(client_of(gm), "Europe/Moscow")
    pin(gm, "Done", "- [x] Talk")
    rest = pin(gm, "Not yet", "- [x] Talk\n- [ ] Run")
    assert client.get(f"{PAGE}1/end/").context["form"]["kept_ids"].initial == [rest]
    sent = {"title": "Ford", "text": "Wet.", "amount": 150, "who": hero, "kept_ids": rest, "token": "one"}
    sent |= {"day": "2090-05-06", "time": "19:00", "hours": 3}
    assert client.post(f"{PAGE}1/end/", sent | {"time": ""}).status_code == 422
    assert [client.post(f"{PAGE}1/end/", sent).status_code for _twice in "12"] == [302, 302]
    assert "already ended" in client.post(f"{PAGE}1/end/", sent | {"token": "two", "day": ""}).text
    assert kept_figure(gm, hero).sheet.xp == 150
    assert (selectors.upcoming(gm).session.number, starts(gm)) == (2, "2090-05-06 16:00")
    assert [each.title for each in plan.chapters(gm)] == ["Not yet"]

    undo(Intent(gm), entry_id=Entry.objects.get(kind="sessions.end").pk, reach=Reach.DEPENDANTS)
    assert len(plan.chapters(gm)) == 2 and selectors.open_session(gm).number == 1
    assert client_of(player).get(f"{PAGE}1/").status_code == 404


def test_a_recap_greets_each_player_once(gm, player, teammate, spectator, client_of):
    end(gm, text="We came back. %%Not all of us.%%")
    greeting, phone = f"{PAGE}1/greeting/", client_of(player, htmx=True)
    greeted = [greeting in client_of(who).get("/c/test/").text for who in (player, gm, spectator)]
    assert greeted == [True, False, False]
    shown = phone.get(greeting).text
    assert "We came back." in shown and "Unread: 1" in shown and "Not all" not in shown
    phone.post(greeting)
    assert greeting not in client_of(player).get("/c/test/").text and phone.get(greeting).status_code == 204
    assert greeting in client_of(teammate).get("/c/test/").text


def test_a_recap_is_found_and_linked_to_under_any_of_its_names(gm, player, client_of):
    end(gm, title="Ford", text="The water was cold. %%A leech.%%")
    note = write_note(Intent(player), title="Mine", text="[[Ford]], [[Session 1]], [[Сессия 1]]").value
    actions.edit_recap(Intent(gm), number=1, title="Bridge", text="The water was cold. %%A leech.%%")
    client = client_of(player)
    assert client.get(f"/c/test/world/notes/{note}/").context["html"].count(f'href="{PAGE}1/"') == 3
    assert f"{PAGE}1/" in client.get("/c/test/search/?find=cold").text
    assert not client.get("/c/test/search/?find=leech").context["groups"]


def read(client, slug, query):
    entries = client.get(f"/c/{slug}/journal/?{query}").context["page"].entries
    return [entry.lines[0].text for entry in reversed(entries)]


def test_the_journal_is_read_by_session_here_and_on_another_site(gm, player, client_of):
    talk.say(Intent(player), text="One")
    talk.roll(Intent(player), expression="1d6")
    end(gm)
    talk.say(Intent(player), text="Two")
    pin(gm, "Ambush")
    actions.schedule(Intent(gm), number=2, minute=EVENING)
    actions.answer(Intent(player), number=2, minute=EVENING, reply="maybe")
    export_campaign(gm, file := BytesIO())
    heir = UserFactory(username="heir")
    there = viewer_for(heir, import_campaign(file, gm=heir, limits=IN_THE_BROWSER).slug)

    for viewer in (gm, there):
        client, slug = client_of(viewer), viewer.campaign.slug
        assert len(read(client, slug, "session=1")) == 3
        assert read(client, slug, "session=1&sort=story") == ["One", "Session 1 is over"]
        assert read(client, slug, "session=2&sort=story") == ["Two"]
        assert selectors.upcoming(viewer).answers == [("first", "maybe")]
        assert [each.title for each in plan.chapters(viewer)] == ["Ambush"]
    here, moved = (event_of(client_of(v), f"/c/{v.campaign.slug}/world/sessions/", 2) for v in (gm, there))
    assert here["uid"] == moved["uid"]
