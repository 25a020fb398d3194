import csv
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from inventory.zone.models import ZoneItem
from tests.factories import UserFactory, ZoneItemFactory
from tests.workbooks import cells_of, upload
from world.zone.models import ZoneAnomaly

pytestmark = pytest.mark.django_db

PAGE = "/admin/inventory/zoneitem/"
LADLE = "Название,Тип,Цена\nЧерпак,Инструменты,40\n".encode()


def staff(client_of, name, *verbs):
    user = UserFactory(username=name, is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=[f"{verb}_zoneitem" for verb in verbs]))
    return client_of(user)


@pytest.fixture
def curator(client_of):
    return staff(client_of, "curator", "add", "change")


def confirmation(preview):
    return {"ticket": preview.context["ticket"], "seen": preview.context["plan"].fingerprint()}


def ladles():
    return list(ZoneItem.objects.filter(name_ru="Черпак").values_list("cost", flat=True))


def test_admin_previews_and_imports_only_on_confirmation(curator):
    assert f"{PAGE}import/" in curator.get(PAGE).text
    preview = curator.post(f"{PAGE}import/", upload(LADLE))
    assert "Cost: 40" in preview.text
    assert ladles() == []
    for _twice in range(2):
        curator.post(f"{PAGE}import/", confirmation(preview))
    assert ladles() == [40]
    assert LogEntry.objects.get().get_edited_object().name_ru == "Черпак"


def test_a_preview_that_is_out_of_date_is_shown_again(curator):
    preview = curator.post(f"{PAGE}import/", upload(LADLE))
    ZoneItemFactory(name_ru="Черпак", kind="tools", cost=5)
    assert "Cost: 5 → 40" in curator.post(f"{PAGE}import/", confirmation(preview)).text
    assert ladles() == [5]


def test_one_bad_row_stops_the_whole_file_in_admin(curator):
    preview = curator.post(f"{PAGE}import/", upload(LADLE + b"<b>,tools,many"))
    assert "Row 3, column “Цена”" in curator.post(f"{PAGE}import/", confirmation(preview)).text
    assert ladles() == []


def test_a_held_file_is_its_sender_s_alone(curator, client_of):
    preview = curator.post(f"{PAGE}import/", upload(LADLE))
    other = staff(client_of, "other", "add", "change")
    assert "has expired" in other.post(f"{PAGE}import/", confirmation(preview)).text


def test_export_follows_the_search_and_needs_the_right_to_view(client_of):
    ZoneItemFactory(name_ru="Черпак", kind="tools")
    reader = staff(client_of, "reader", "view")
    cells = cells_of(reader.get(f"{PAGE}export.xlsx?q=ЧЕРПАК").content)
    assert [cell.value for cell in cells if cell.column == 2] == ["Name in Russian", "Черпак"]
    assert reader.post(f"{PAGE}import/", upload(LADLE)).status_code == 403
    assert staff(client_of, "nobody").get(f"{PAGE}export.csv").status_code == 403


def run(*arguments):
    out = StringIO()
    call_command(*arguments, "--system", "zone", stdout=out)
    return out.getvalue()


def test_the_commands_preview_import_and_print_sorted_rows(tmp_path):
    ZoneAnomaly.objects.all().delete()
    file = tmp_path / "table.csv"
    file.write_text(
        "Название,Поражающий фактор,Категория,Всегда смертельна\nЯма,Удар,,да\nЁлка,Яд,Сильная,нет", "utf-8"
    )
    assert "+ Яма" in run("import_anomalies", file, "--dry-run")
    assert not ZoneAnomaly.objects.exists()
    assert "New: 2." in run("import_anomalies", file)
    rows = csv.DictReader(StringIO(run("export_anomalies", "--language", "ru")))
    assert [(row["Название"], row["Категория"], row["Всегда смертельна"]) for row in rows] == [
        ("Ёлка", "Сильная", ""),
        ("Яма", "", "Да"),
    ]


def test_the_commands_save_a_workbook_and_read_it_back(tmp_path):
    run("export_items", "--output", tmp_path / "all.xlsx")
    assert "New: 0. Changed: 0." in run("import_items", tmp_path / "all.xlsx")


def test_a_command_that_fails_says_why_and_imports_nothing(tmp_path):
    file = tmp_path / "table.csv"
    with pytest.raises(CommandError, match=r"table\.csv"):
        run("import_items", file)
    file.write_bytes(LADLE + b"Pot,tools,many")
    with pytest.raises(CommandError, match="Row 3, column “Цена”"):
        run("import_items", file)
    assert ladles() == []
