import pytest

from campaigns.models import Entry
from tests.bots import ROOT, bot_of, errors_of, read, send, text_of


def texts(page):
    return [entry["lines"][-1]["text"] for entry in page["entries"]]


def test_the_journal_is_read_oldest_first_in_pages_and_only_by_its_audience(gm, player, teammate):
    keeper, bot = bot_of(gm), bot_of(player)
    cursor = read(bot)["cursor"]
    send(keeper, "messages", text="one")
    hidden = send(keeper, "messages", text="aside", hidden=True).json()["entry"]["id"]
    send(keeper, "messages", text="psst", whisper_to=teammate.user.pk)
    send(keeper, "messages", text="two", whisper_to=player.user.pk)
    send(keeper, "messages", text="three")
    first = read(bot, "journal", after=cursor, limit=2)
    second = read(bot, "journal", after=first["cursor"], limit=2)
    assert (texts(first), first["more"], texts(second), second["more"]) == (
        ["one", "two"],
        True,
        ["three"],
        False,
    )
    assert read(bot, "journal", after=second["cursor"]) == {**second, "entries": []}
    refusals = [
        errors_of(bot.get(f"{ROOT}/campaigns/test/journal", {"after": a})) for a in (hidden, "0" * 16)
    ]
    assert refusals[0] == refusals[1] != {}


def test_a_message_obeys_commands_and_a_roll_takes_only_dice(gm, player, teammate):
    bot = bot_of(player)
    send(bot, "messages", text="/w gm the key")
    assert send(bot, "messages", text="/wisper gm the key").status_code == 422
    assert send(bot, "rolls", expression="2d6 plus 3").status_code == 422
    assert [texts(read(bot_of(who), "journal")) for who in (gm, teammate)] == [["the key"], []]


def test_a_roll_shows_its_dice_and_their_sum(player):
    line, comment = send(bot_of(player), "rolls", expression="2д6+3", comment="why # not").json()["entry"][
        "lines"
    ]
    (_, first), (sides, second) = line["dice"]
    assert (line["text"], sides, comment["text"]) == (f"2д6+3 = {first + second + 3}", 6, "why # not")


@pytest.mark.parametrize("header", ["X-Request-Token", "Idempotency-Key"])
def test_a_request_sent_twice_with_one_token_happens_once(player, header):
    bot = bot_of(player)
    first, again, other = (send(bot, "rolls", {header: token}, expression="d1000").json() for token in "aab")
    assert first == again != other
    assert Entry.objects.filter(kind="campaigns.roll").count() == 2


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({}, {"expression": "This field is required."}),
        ({"expression": 6}, {"expression": "Send a string of valid Unicode."}),
        ({"expression": "d6", "hiden": True}, {"hiden": "There is no such field here."}),
        ({"expression": "d6", "hidden": "no"}, {"hidden": "Send true or false."}),
        ({"expression": "d6", "comment": "\ud800"}, {"comment": "Send a string of valid Unicode."}),
        ({"expression": "d0"}, {"expression": "A die has 1 to 1000 sides."}),
        ({"expression": ""}, {"expression": "The expression is empty. Try 2d6+3."}),
        (
            {"expression": "d6", "hidden": True, "whisper_to": 1},
            {"whisper_to": "Either hide it or whisper it, not both."},
        ),
    ],
)
def test_an_error_names_the_field_and_the_cause(player, body, errors):
    assert errors_of(send(bot_of(player), "rolls", **body)) == errors


def test_answers_come_in_the_callers_language(gm, player):
    bot = bot_of(gm, **{"Accept-Language": "ru"})
    assert errors_of(send(bot, "rolls", expression=6)) == {"expression": "Нужна строка в корректном Юникоде."}
    assert "Whisper" not in text_of(send(bot, "messages", text="hi", whisper_to=player.user.pk))
    assert read(bot_of(player), "journal")["entries"][-1]["lines"][0]["text"] == "Whisper to first"


def test_wrong_addresses_methods_and_bodies_are_refused_in_json(player):
    bot, url = bot_of(player), f"{ROOT}/campaigns/test/messages"
    answers = [
        bot.get(f"{ROOT}/nothing"),
        bot.get(url),
        bot.post(url, "{", "application/json"),
        bot.post(url, "[]", "application/json"),
        send(bot, "messages", text="x" * 3_000_000),
    ]
    assert [answer.status_code for answer in answers] == [404, 405, 400, 422, 413]
    assert all(answer.json()["detail"] for answer in answers)


def test_the_root_points_to_a_schema_that_types_every_answer(db, client):
    schema = client.get(client.get(f"{ROOT}/").json()["openapi"]).json()
    operations = [operation for methods in schema["paths"].values() for operation in methods.values()]
    assert all(o["responses"]["200"]["content"]["application/json"]["schema"] for o in operations)
    rolls = schema["paths"][f"{ROOT}/campaigns/{{slug}}/rolls"]["post"]
    assert [parameter["name"] for parameter in rolls["parameters"]] == [
        "slug",
        "X-Request-Token",
        "Idempotency-Key",
    ]
    assert client.get(f"{ROOT}/openapi.json").json() == schema
