import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.urls import reverse

from campaigns.accounts.curators import set_curator
from campaigns.models import User
from characters.zone.models import ZonePerk
from inventory.curators import update_curators
from inventory.models.catalogue import catalogue_tables
from inventory.zone.models import ZoneItem
from tests.factories import UserFactory, ZoneCreatureFactory, ZoneEffectFactory, ZonePerkFactory
from tests.zone import stock


def page(model, view="changelist", *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=args)


@pytest.fixture
def curator(outsider, client_of):
    set_curator(outsider, True)
    return client_of(outsider)


def resave(client, row, **changes):
    """Open a row's form and send it back as a browser would."""
    url, data = page(type(row), "change", row.pk), {}
    for field in client.get(url).context["adminform"].form:
        value = field.value()
        if isinstance(value, dict):
            rows = field.field.widget.get_context(field.name, value, {})["rows"]
            data[f"{field.name}_what"], data[f"{field.name}_number"] = map(list, zip(*rows, strict=True))
        elif value is not None and value is not False:
            data[field.name] = value
    return client.post(url, data | changes)


def act_on(client, action, rows, **data):
    return client.post(
        page(type(rows[0])), {"action": action, "_selected_action": [r.pk for r in rows], **data}
    )


def test_a_curator_opens_every_table_and_nothing_else(curator, campaign):
    listed = {row["model"] for app in curator.get("/admin/").context["app_list"] for row in app["models"]}
    assert listed == set(catalogue_tables())
    for table in catalogue_tables():
        assert [curator.get(page(table, view)).status_code for view in ("changelist", "add")] == [200, 200]
    for other in (User, Group, type(campaign)):
        assert curator.get(page(other)).status_code == 403


def test_migrating_puts_the_curators_rights_back_in_step(curator):
    Group.objects.get().permissions.clear()
    assert curator.get(page(ZonePerk)).status_code == 403
    update_curators()
    assert curator.get(page(ZonePerk)).status_code == 200


def test_one_tick_on_the_user_page_gives_and_takes_the_role(outsider, client_of):
    root, client = client_of(UserFactory(username="root", admin=True)), client_of(outsider)
    url, data = page(User, "change", outsider.pk), {"username": "stranger", "is_active": "on"}
    root.post(url, {**data, "curator": "on"})
    assert client.get(page(ZoneItem)).status_code == 200
    root.post(url, {**data, "is_staff": "on"})
    assert client.get(page(ZoneItem)).status_code == 302


@pytest.mark.parametrize("query", ["копье", "КОПЬЁ ржав", "t-spear"])
def test_search_ignores_case_and_the_dots_on_yo(curator, query):
    spear = stock("t-spear", kind="weapon", name_ru="Ржавое Копьё", name_en="t-spear")
    found = curator.get(page(ZoneItem), {"q": query}).context["cl"].result_list
    assert spear in found
    assert len(found) < 5


def test_the_history_keeps_old_and_new_values(curator):
    pistol = stock("t-pistol")
    assert resave(curator, pistol, damage=25, features=["silent"]).status_code == 302
    history = curator.get(page(ZoneItem, "history", pistol.pk)).text
    assert "20 → 25" in history
    assert "— → " in history


def test_a_duplicate_is_a_new_row_with_the_same_figures_and_effects(curator):
    original = stock("t-bandage")
    original.effects.add(ZoneEffectFactory(name_en="Wrapped"))
    response = act_on(curator, "duplicate", [original])
    copy = ZoneItem.objects.get(name_en="t-bandage (copy)")
    assert response.url == page(ZoneItem, "change", copy.pk)
    assert copy.key != original.key
    assert {**copy.spec(), "key": "t-bandage", "name_en": "t-bandage"} == original.spec()


def test_bulk_edit_changes_only_the_ticked_columns(curator):
    rows = [stock("t-pistol"), stock("t-knife")]
    assert act_on(curator, "bulk_edit", rows).status_code == 200
    act_on(curator, "bulk_edit", rows, apply="1", cost=77, damage="junk", **{"change-cost": "on"})
    assert set(ZoneItem.objects.filter(key__in=["t-pistol", "t-knife"]).values_list("cost", "damage")) == {
        (77, 20),
        (77, 10),
    }
    assert LogEntry.objects.filter(change_message__contains="0 → 77").count() == 2


@pytest.mark.parametrize(("column", "value"), [("capacity", 0), ("capacity", 10**30), ("kind", ""), ("", "")])
def test_a_bulk_edit_that_spoils_one_row_changes_none(curator, column, value):
    rows = [stock("t-knife", capacity=3), stock("t-pistol")]
    response = act_on(curator, "bulk_edit", rows, apply="1", **{column: value, f"change-{column}": "on"})
    assert response.context["form"].errors
    assert ZoneItem.objects.get(key="t-knife").capacity == 3


def test_a_creature_outlives_an_item_of_its_gear(curator):
    stock("t-knife")
    creature = ZoneCreatureFactory(name_en="Thug", gear={"t-knife": 1, "t-pistol": 1})
    stock("t-pistol").delete()
    assert resave(curator, creature, health=55).status_code == 302
    creature.refresh_from_db()
    assert (creature.health, creature.gear) == (55, {"t-knife": 1})


@pytest.mark.parametrize("limits", [{"at_least": {"skill.science": 24}}, {"at_most": {"level": 2}}])
def test_a_perk_with_senseless_requirements_is_refused(curator, limits):
    perk = ZonePerkFactory(name_en="Odd", **{"at_least": {"level": 3}, **limits})
    assert set(resave(curator, perk).context["adminform"].form.errors) == set(limits)


@pytest.mark.parametrize("table", catalogue_tables())
def test_each_group_of_a_form_waits_for_a_value_that_can_be_chosen(table):
    choosable = {
        f"for-{field.name}-{value}" for field in table._meta.fields for value, _ in field.flatchoices
    }
    groups = admin.site.get_model_admin(table).fieldsets or []
    assert {name for _title, group in groups for name in group.get("classes", ())} <= choosable
