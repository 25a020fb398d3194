"""Odd input to each catalogue table's admin forms, list and import is answered, never with a crash."""

import csv
import random
from io import StringIO
from urllib.parse import urlencode

import pytest
from django.contrib import admin
from django.urls import reverse

from inventory.models import CatalogueRow
from tests.factories import UserFactory
from tests.odd import ODD, crashes, mutations
from tests.visiting import Visitor, visit
from tests.walking import Page
from tests.workbooks import upload

TABLES = [model for model in admin.site._registry if issubclass(model, CatalogueRow)]


@pytest.fixture
def curator(db, client_of):
    return client_of(UserFactory(username="curator", admin=True))


def address(table, page, *arguments):
    return reverse(f"admin:{table._meta.app_label}_{table._meta.model_name}_{page}", args=arguments)


@pytest.mark.parametrize("table", TABLES)
def test_no_admin_form_crashes(curator, table):
    row, dice, faults = table.objects.earliest("key"), random.Random(7), []
    visitor = Visitor(curator)
    change, rows = address(table, "change", row.pk), address(table, "changelist")
    data = Page(visitor.visit("GET", change).text).data
    data = {name: value for name, value in data.items() if name and not name.startswith("_")}
    for spoiled in mutations(data, ODD, dice):
        faults += crashes(visitor, "POST", change, spoiled)
    bulk = {
        "action": "bulk_edit",
        "_selected_action": row.pk,
        "apply": "1",
        **{f"change-{n}": "on" for n in data},
    }
    for odd in ("a\0b", str(10**30), "-1"):
        faults += crashes(visitor, "POST", rows, dict.fromkeys(data, odd) | bulk)
        faults += crashes(visitor, "POST", rows, bulk | {"_selected_action": odd})
        faults += crashes(visitor, "POST", address(table, "import"), {"ticket": odd, "seen": odd})
        faults += crashes(visitor, "GET", address(table, "change", odd))
        for name in ("q", "p", "o", "id__exact", "kind__exact"):
            faults += crashes(visitor, "GET", f"{rows}?{urlencode({name: odd})}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("table", TABLES)
def test_an_odd_cell_in_any_column_is_imported_or_refused(curator, table):
    exported = curator.get(address(table, "export", "csv")).content.decode("utf-8-sig")
    header, first, *_rest = csv.reader(StringIO(exported))
    url, dice = address(table, "import"), random.Random(7)
    for column in range(len(header)):
        file = StringIO()
        csv.writer(file).writerows([header, [*first[:column], dice.choice(ODD), *first[column + 1 :]]])
        preview = curator.post(url, upload(file.getvalue().encode()))
        assert preview.status_code == 200
        if "plan" in preview.context and not preview.context["plan"].errors:
            seen = {"ticket": preview.context["ticket"], "seen": preview.context["plan"].fingerprint()}
            assert visit(curator, "POST", url, seen).status == 302
