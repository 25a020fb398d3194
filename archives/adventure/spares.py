"""The shared catalogue rows that an adventure names. One that a site lacks becomes the campaign's own."""

from typing import Any

from archives.adventure.contents import texts_in
from archives.checking import checked_value, fault
from archives.tables import Row, columns
from campaigns.models.shapes import Source
from inventory.models import OwnItem
from inventory.models.catalogue import sections_of


def named_in(system: str, value: Any) -> list[Row]:
    """With those that they name in turn, as a creature does its gear."""
    found: dict[tuple[str, str], Row] = {}
    tables = sections_of(system)
    keys = {
        section: set(table.objects.filter(campaign=None).values_list("key", flat=True))
        for section, table in tables.items()
    }
    while value:
        texts, value = set(texts_in(value)), []
        for section, table in tables.items():
            wanted = [key for key in keys[section] & texts if (section, key) not in found]
            links = (field.name for field in table._meta.many_to_many)
            for row in table.objects.filter(key__in=wanted).prefetch_related(*links):
                found[section, row.key] = {"section": section, "spec": row.definition()}
                value.append(found[section, row.key]["spec"])
    return [found[key] for key in sorted(found)]


def checked(system: str, given: Row) -> Row:
    if set(given) != {"section", "spec"} or str(given["section"]) not in sections_of(system):
        raise fault("adventure.catalogue")
    checked_value(columns(OwnItem)["spec"], given["spec"], Source(system, given | {"approved": True}))
    return given
