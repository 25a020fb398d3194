"""The admin speaks grammatical Russian, and sorts by the names that it shows."""

import pytest
from django.contrib import admin
from django.utils import translation

from tests.factories import HorrorItemFactory, ZoneAnomalyFactory

RUSSIAN = {"Accept-Language": "ru"}


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("campaigns/user", "пользователя"),
        ("auth/group", "группу"),
        ("world/zoneanomaly", "аномалию Зоны"),
        ("characters/horrorfoe", "противника Хоррора"),
        ("inventory/horroritem", "предмет Хоррора"),
    ],
)
def test_a_models_name_is_declined(admin_client, page, name):
    listing = admin_client.get(f"/admin/{page}/", headers=RUSSIAN).text
    assert f"Добавить {name}" in listing and f"<h1>Выберите {name} для изменения" in listing
    assert f"<h1>Добавить {name}</h1>" in admin_client.get(f"/admin/{page}/add/", headers=RUSSIAN).text


def test_no_feminine_name_is_left_undeclined():
    with translation.override("ru"):
        names = [each.accusative() for each in admin.site._registry.values()]
    ending_so = {name for name in names if name.split()[0].endswith(("а", "я"))}
    assert ending_so == {"пользователя", "противника Хоррора"}


def test_deleting_speaks_of_any_gender(admin_client):
    row = ZoneAnomalyFactory(name_ru="Юла")
    page = f"/admin/world/zoneanomaly/{row.pk}/delete/"
    assert "удалить аномалию Зоны" in admin_client.get(page, headers=RUSSIAN).text
    done = admin_client.post(page, {"post": "yes"}, headers=RUSSIAN, follow=True)
    assert "Удалено: «Юла»" in done.text


@pytest.mark.parametrize(
    ("language", "order", "shown"),
    [("en", "", "bca"), ("en", "&o=1", "bca"), ("en", "&o=-1", "acb"), ("ru", "", "abc")],
)
def test_rows_are_sorted_by_the_name_that_is_shown(admin_client, language, order, shown):
    for key, ru, en in (("a", "Арфа qq", "Zither"), ("b", "Топор qq", "axe"), ("c", "Фляга qq", "Flask")):
        HorrorItemFactory(key=key, name_ru=ru, name_en=en, kind="misc")
    page = admin_client.get(
        f"/admin/inventory/horroritem/?q=qq{order}", headers={"Accept-Language": language}
    )
    assert "".join(row.key for row in page.context_data["cl"].result_list) == shown
