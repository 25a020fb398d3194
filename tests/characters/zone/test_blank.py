import pytest
from django.urls import reverse
from django.utils import translation

from campaigns.engine import Intent
from characters.actions import drafts, roster
from characters.models import Character, Status
from characters.zone.blank import export
from characters.zone.blank.actions import import_character
from characters.zone.blank.forms import QuestionsForm
from characters.zone.blank.reading import read_blank
from characters.zone.selectors import zone_figure
from inventory.spreadsheets.cells import Unreadable
from rules.zone.terms import Stat
from tests.factories import ZoneTraitFactory
from tests.helpers import rolling, told, undoes_whole
from tests.workbooks import cells_of, upload, xlsx
from tests.zone import stalker, stock

FOCUS = ["medicine", "stealth"]
BLANK = [
    ["Бланк персонажа"],
    ["Имя*:", "Тихон", None, "СЛ", 3, None, "ЛЕГКОЕ ОРУЖИЕ", 41],
    ["Позывной:", None, None, "ЛВ", 7, None, "Наука", "?"],
    ["Уровень*:", 3, None, "ВН", 4, None, "Гадание", 12],
    ["Очки опыта*:", "5 100/9000", None, "ОБ", 5],
    ["Здоровье*:", "90/140", None, "ИН", 6],
    ["Радиация*:", "20/500", None, "ВП", 8],
    ["Рост", "181 см", None, "МС", 2],
    ["Перки и трейты*:", "Соня", None, "УР", "?"],
    ["Инвентарь*:"],
    ["T-PISTOL", 1],
    ["t-rounds", 20],
    ["Губная гармошка х2"],
    [],
    ["Биография:", "=не формула"],
]


@pytest.fixture(autouse=True)
def catalogue(db):
    stock("t-pistol"), stock("t-rounds")
    ZoneTraitFactory(name_ru="Соня", modifiers={"stat.charm": 1})


def as_csv(rows):
    return "\n".join(";".join(str(cell or "") for cell in row) for row in rows).encode("cp1251")


def imported(intent, data, **answers):
    viewer = intent.viewer
    form = QuestionsForm(viewer, read_blank(viewer, data), {"focus": FOCUS, "new_items": ["2"], **answers})
    assert form.is_valid(), form.errors
    return zone_figure(viewer, import_character(intent, **form.arguments()).value)


def belongings(figure):
    return sorted((str(item), item.quantity, item.place, item.state.get("rounds")) for item in figure.items)


def test_a_blank_becomes_a_character_in_one_undo(gm):
    with undoes_whole(gm):
        figure = imported(rolling(gm, 9), as_csv(BLANK))
    assert (str(figure.character), figure.character.status) == ("Тихон", Status.ACTIVE)
    assert (figure.health, figure.max_health, figure.vitals.radiation, figure.sheet.xp) == (90, 140, 20, 5100)
    assert (figure.details["height"], figure.details["biography"]) == ("181", "=не формула")
    assert "callsign" not in figure.details
    assert (figure.sheet.skills["light_weapons"], figure.sheet.skills["medicine"]) == (41, 6 + 7)
    assert "science" not in figure.sheet.skills
    assert figure.body.stat(Stat.CHARM).total == 6
    assert belongings(figure) == [
        ("t-pistol", 1, "wielded", 8),
        ("t-rounds", 12, "carried", None),
        ("Губная гармошка", 2, "carried", None),
    ]


def test_a_player_s_import_waits_and_its_rolled_resistance_is_hidden(gm, player, teammate):
    figure = imported(rolling(player, 9), as_csv([*BLANK, ["GM's notes:", "mine"]]), owner=teammate.user.pk)
    assert (figure.character.status, figure.character.owner) == (Status.SUBMITTED, player.user)
    assert figure.resistance_hidden
    assert "gm_notes" not in figure.details
    assert "Radiation resistance: 9" in told(gm)
    assert "resistance" not in told(player)
    assert "Тихон" not in told(teammate)


def test_an_import_that_is_sent_back_keeps_its_past(gm, player, client_of):
    figure = imported(Intent(player), as_csv(BLANK))
    roster.send_back(Intent(gm), character_id=figure.pk)
    page = client_of(player).get(reverse("sheet", args=[gm.campaign.slug, figure.pk]), follow=True)
    assert "Correct what is needed" in page.text
    drafts.resubmit(Intent(player), character_id=figure.pk)
    again = zone_figure(gm, figure.pk)
    assert (again.health, again.sheet.skills["light_weapons"], again.sheet.cash) == (90, 41, 0)


@pytest.mark.parametrize(
    "rows",
    [
        [["Имя: Тихон", "СЛ: 3"], ["ЛВ:7"]],
        [["Имя", "СЛ", "ЛВ"], ["Тихон", 3, 7]],
        [[], [None, "Name", None, "Тихон"], [None, "STR", None, 3, None, "Agility", "7 (+0)"]],
        [["Имя:"], ["Тихон"], [], ["Сила (СЛ)", 3], ["ловкость", 7.0]],
    ],
)
def test_labels_are_found_wherever_they_stand(gm, rows):
    blank = read_blank(gm, xlsx(rows))
    assert blank.values == {"name": "Тихон", "stat-strength": 3, "stat-agility": 7, "xp": 0, "level": 1}
    assert blank.problems == []


def test_what_was_not_understood_is_listed(gm):
    rows = [
        ["СЛ", 11],
        ["ЛВ", 3],
        ["ЛВ", 4],
        ["Харизма", 5],
        ["Уровень", 4],
        ["Опыт", 10],
        ["Перки:", "Летун"],
    ]
    assert read_blank(gm, xlsx(rows)).problems == [
        "B1, Strength: “11” must be from 1 to 10.",
        "B3, Agility: “4” differs from the value given earlier.",
        "B7, Perks and traits: “Летун” is not known.",
        "A4: “Харизма 5”",
        "The blank says level 4, but its experience gives level 1.",
    ]
    with pytest.raises(Unreadable, match="No labels"):
        read_blank(gm, b"a,b")


def test_the_preview_asks_for_what_is_missing_and_changes_nothing(player, spectator, client_of):
    client, url = client_of(player), reverse("zone-import", args=[player.campaign.slug])
    preview = client.post(url, upload(as_csv([row for row in BLANK if "ОБ" not in row])))
    assert "G4: “Гадание 12”" in preview.text
    answers = {"ticket": preview.context["ticket"], "focus": FOCUS[:1]}
    assert set(client.post(url, answers).context["form"].errors) == {"focus", "stat-charm"}
    assert not Character.objects.exists()
    client.post(url, answers | {"focus": FOCUS, "stat-charm": 2})
    figure = zone_figure(player, Character.objects.get().pk)
    assert (figure.sheet.stats["charm"], len(figure.items)) == (2, 2)
    assert client_of(spectator).get(url).status_code == 404


@pytest.mark.parametrize("language", ["ru", "en"])
def test_an_exported_sheet_imports_back(gm, language):
    first = imported(rolling(gm, 9), as_csv([*BLANK, ["Деньги", 70], ["GM's notes:", "=secret"]]))
    with translation.override(language):
        data = export.workbook(gm, first)
    assert read_blank(gm, data).problems == []
    second = imported(rolling(gm), data, focus=[], new_items=["3"])
    for name in ("stats", "skills", "focus", "xp", "cash", "resistance_known"):
        assert getattr(second.sheet, name) == getattr(first.sheet, name)
    assert (second.health, second.details, belongings(second)) == (90, first.details, belongings(first))
    assert list(map(str, second.conditions)) == ["Соня"]


def test_a_player_s_export_holds_no_secrets(gm, player, teammate, client_of):
    figure = imported(rolling(gm, 9), as_csv([*BLANK, ["GM's notes:", "a spy"]]), owner=player.user.pk)
    url = reverse("zone-sheet-xlsx", args=[gm.campaign.slug, figure.pk])
    own, full = ([cell.value for cell in cells_of(client_of(who).get(url).content)] for who in (player, gm))
    assert own[own.index("Radiation resistance") + 1] == "?"
    assert "a spy" not in own
    assert {"a spy", "9 (hidden from the player)"} <= set(full)
    assert client_of(teammate).get(url).status_code == 404


def test_an_artefact_is_neither_matched_nor_named_for_a_player(gm, player):
    row = stock("t-spark", kind="artefact", unidentified_en="A warm stone")
    assert [thing.key for thing in read_blank(player, b"Name,Ash\nInventory:,t-spark").things] == [""]
    pk = stalker(gm, player, carrying=[row.key])
    texts = [cell.value for cell in cells_of(export.workbook(player, zone_figure(player, pk)))]
    assert "A warm stone" in texts
    assert "t-spark" not in texts
