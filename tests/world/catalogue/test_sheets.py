"""A spreadsheet imported into one campaign."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.zone.models import ZoneCreature
from inventory.models import OwnItem
from tests.factories import ZoneCreatureFactory, ZoneEffectFactory, ZoneItemFactory
from tests.helpers import undoes_whole
from tests.world.catalogue.test_own_rows import SECTIONS, at, gm_of, read

FILE = (
    "Мои твари\r\n\r\nНазвание;Хиты;Атака;Урон;Опыт;Снаряжение\r\nМорж;70;Укус;9;0;Клык 2\r\nКраб;40;;;5;\r\n"
)


def preview(client, address, data):
    return client.post(address, {"file": SimpleUploadedFile("rows", data)}).context


def confirm(client, address, shown):
    answer = {"ticket": shown["ticket"], "seen": shown["plan"].fingerprint(), "token": shown["ticket"]}
    return client.post(address, answer)


def test_new_rows_become_own_and_a_shared_one_changes_here_alone(gm, client_of):
    ZoneItemFactory(key="t-tusk", kind="gear", name_ru="Клык")
    crab = ZoneCreatureFactory(key="t-crab", name_ru="Краб", health=10, strength=9)
    crab.attack_effects.add(ZoneEffectFactory(key="t-itch"))
    client, address = client_of(gm), at(gm, "import-rows", "creatures")
    shown = preview(client, address, FILE.encode("cp1251"))
    assert not OwnItem.objects.exists()
    with undoes_whole(gm):
        assert [confirm(client, address, shown).status_code for _twice in range(2)] == [302, 302]
    walrus = read(gm, ZoneCreature, OwnItem.objects.get(shared_key="").key)
    assert [walrus[name] for name in ("health", "attack_ru", "xp", "gear")] == [70, "Укус", 0, {"t-tusk": 2}]
    here = read(gm, ZoneCreature, "t-crab")
    assert (here["health"], here["strength"], here["attack_effects"][0]["key"]) == (40, 9, "t-itch")
    assert ZoneCreature.objects.get(key="t-crab").health == 10

    confirm(client, address, preview(client, address, "Название,Здоровье\nморж,80".encode()))
    assert (OwnItem.objects.count(), read(gm, ZoneCreature, walrus["key"])["health"]) == (2, 80)


@pytest.mark.parametrize(
    ("cell", "gear"),
    [
        ("Клык", {"t-tusk": 1}),
        ("клык x3, Дробь 12×70", {"t-tusk": 3, "t-shot": 1}),
        ("Клык +2, Дробь 12×70 × 20", {"t-tusk": 2, "t-shot": 20}),
    ],
)
def test_gear_is_read_as_people_list_it(gm, client_of, cell, gear):
    for key, name in (("t-tusk", "Клык"), ("t-shot", "Дробь 12×70")):
        ZoneItemFactory(key=key, kind="gear", name_ru=name)
    file = f"Название;Снаряжение\nМорж;{cell}\n-----;\n".encode()
    [walrus] = preview(client_of(gm), at(gm, "import-rows", "creatures"), file)["plan"].added
    assert walrus.row.gear == gear


def test_a_bad_row_or_too_many_are_named_and_nothing_comes(gm, client_of):
    client, address = client_of(gm), at(gm, "import-rows", "vehicles")
    shown = preview(client, address, b"Name,Speed\nCart,8\nSledge,fast")
    assert confirm(client, address, shown).context["problems"][0].startswith("Row 3, column")
    many = "Name,Speed\n" + "\n".join(f"Cart {number},8" for number in range(2001))
    assert "at most 2000" in preview(client, address, many.encode())["form"].errors["file"][0]
    assert not OwnItem.objects.exists()


@pytest.mark.parametrize(("system", "section"), [each for each in SECTIONS if each[1] != "items"])
def test_a_downloaded_table_comes_back_unchanged(outsider, client_of, system, section):
    gm = gm_of(outsider, system)
    file = client_of(gm).get(at(gm, "download-rows", section)).content
    plan = preview(client_of(gm), at(gm, "import-rows", section), file)["plan"]
    assert plan.unchanged and not (plan.errors or plan.added or plan.changed)
