"""Commands and dice as people type them, in the chat line and in posts."""

import pytest
from django.urls import reverse

from campaigns.api.deeds import RollRequest
from campaigns.forms.base import FacesField, slot_field
from campaigns.models import Entry, Post, User
from campaigns.writing.chat_commands import looks_like_dice
from tests.helpers import told


@pytest.fixture
def send(player, client_of):
    client = client_of(player, htmx=True)
    return lambda text, route="post", **more: client.post(
        reverse(route, args=["test"]), {"text": text, **more}
    )


@pytest.mark.parametrize("route", ["post", "write-post"])
def test_every_spelling_of_a_whisper_to_the_gm_is_one(gm, teammate, send, route):
    starts = [
        "/w gm",
        "/W GM:",
        "/whisper @gm",
        "/ш гм",
        "/шёпот мастеру,",
        "/лс ГМ",
        "/ц пь",
        ".ц пь",
        "/gm",
    ]
    starts += ["\\w gm", "/ w gm", '/w "gm"', "\u200b/w\u00a0gm", "/kc uv"]
    for start in starts:
        assert send(f"{start} ключ под ведром", route).status_code < 300, start
    assert told(teammate) == ""
    said = told(gm).splitlines() if route == "post" else [post.text for post in Post.objects.all()]
    assert said == ["ключ под ведром"] * len(starts)


@pytest.mark.parametrize("name", ["Анна Ли", "анна", '"Анна Ли"', "[Анна Ли]", "«Анна Ли»,", "Fyyf"])
def test_a_name_may_hold_spaces(gm, teammate, send, name):
    teammate.user.first_name = "Анна Ли"
    teammate.user.save()
    send(f"/w {name} беги")
    assert (told(teammate).splitlines(), told(gm)) == (["Whisper to Анна Ли", "беги"], "")


def test_a_name_that_fits_two_reaches_neither(teammate, spectator, send):
    for user, name in zip(
        User.objects.filter(username__in=["second", "watcher"]), ["Ли Ан", "Ли Бо"], strict=True
    ):
        user.first_name = name
        user.save()
    assert "fits several" in send("/w Ли беги").text
    assert not Entry.objects.exists()


@pytest.mark.parametrize(
    ("command", "readers"),
    [
        *((each, [True, True, True]) for each in ("/r", "/р", "/бросок", "/кщдд", ".к")),
        *((each, [True, True, False]) for each in ("/gr", "/gmroll", "/gmr", "/пк", "/w gm /r")),
        ("/br", [True, False, False]),
        ("/sr", [False, True, False]),
    ],
)
def test_who_learns_a_rolls_result(gm, player, teammate, send, command, readers):
    answer = send(f"{command} 3в1+4 Скрытность")
    assert ["3d1+4 = 7" in told(viewer) for viewer in (gm, player, teammate)] == readers
    assert ("= 7" in answer.text) == readers[1]
    assert "Скрытность" in told(player)


@pytest.mark.parametrize(
    ("route", "text", "cause"),
    [
        ("post", "/wisper gm тайна", "There is no command /wisper"),
        ("post", "/w никто тайна", "Whisper to whom?"),
        ("post", "/w gm", "Type the message"),
        ("post", "/gr тайна", "Cannot read"),
        ("post", "1d6+1234567890", "at most 9 digits"),
        ("post", "(2d6+3", "not closed"),
        ("post", "2d6/2", "Cannot read “/2”"),
        ("write-post", "/w keeper тайна", "does not work here"),
        ("write-post", "Иду.\n/w gm тайна", "only at the very start"),
        ("write-post", "Иду [[/gr d20]]", "sees its rolls"),
        ("write-post", "Иду [[2d6+ Скрытность]]", "Cannot read"),
    ],
)
def test_what_is_not_understood_is_refused_with_its_text(send, route, text, cause):
    answer = send(text, route)
    assert (answer.status_code, Entry.objects.count()) == (422, 0)
    assert cause in answer.text
    assert text in answer.text


def test_a_command_does_not_overrule_the_chosen_reader(teammate, send):
    assert "different readers" in send("/w gm тайна", to=teammate.user.pk).text


def test_an_emote_and_an_aside_are_talk(teammate, send):
    for text in ("/me кивает", "// я отойду", "...и всё", "к 19"):
        send(text)
    assert set(told(teammate).splitlines()) == {"* first кивает", "// я отойду", "...и всё", "к 19"}


def test_dice_are_told_from_talk():
    dice = [
        "2d8–3",
        "3d4*100",
        "к20",
        "2 d 6",
        "(2к6 + 6) х 5",
        "4d6kh3",
        "d6x10",
        "d% # удача",
        "2d6!",
        "1d20 + STR",
    ]
    talk = ["к 19", "3 к 1", "к 19-00", "к19:00", "к5му", "5к", "д 5", "2d6 урона", "2d6?", "100", "3d", "да"]
    assert [text for text in dice + talk if looks_like_dice(text)] == dice


def test_percentile_dice_show_100_as_00():
    assert FacesField().clean("00 07, 45") == (100, 7, 45)
    slot = {
        "key": "check",
        "label": {"en": "Check", "ru": "Проверка"},
        "sides": 100,
        "value": 5,
        "fixed": False,
    }
    assert slot_field(slot).clean("00") == 100
    assert RollRequest(faces=["00", 7]).faces == [100, 7]


def test_a_post_rolls_with_a_label(player, send, client_of):
    send("Крадусь [[1d1+2 Скрытность]], [[/r 2d1×3]] в [[Д6 бункер]]", "write-post")
    page = client_of(player).get(reverse("journal", args=["test"])).text
    assert "<mark>Скрытность: 1d1+2 = 3</mark>, <mark>2d1×3 = 6</mark> в Д6 бункер" in page
    assert "Скрытность: 1d1+2 = 3" in told(player)
