from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from combat.old_grids.conversion import CHANGE, CHARACTER, COMBATANT, ENTRY, FIGHT, Conversion
from combat.old_grids.rows import GRID, LAYER, OLD_TABLES, TOKEN, Row

BATCH = 500
TO_CAMPAIGN = {
    ENTRY: "campaign",
    CHARACTER: "campaign",
    FIGHT: "campaign",
    COMBATANT: "fight__campaign",
    GRID: "fight__campaign",
    LAYER: "grid__fight__campaign",
    TOKEN: "grid__fight__campaign",
}


def batches(values: list[Any]) -> Iterator[list[Any]]:
    return (values[start : start + BATCH] for start in range(0, len(values), BATCH))


def convert_campaign(apps: Apps, campaign_id: int) -> None:
    Change = apps.get_model(CHANGE)

    def rows_in(label: str) -> Iterator[Row]:
        columns = ("id", "number", "applied", "undone_by_id") if label == ENTRY else ()
        rows = apps.get_model(label).objects.filter(**{TO_CAMPAIGN[label]: campaign_id})
        return rows.values(*columns).iterator(chunk_size=BATCH)

    def changes(labels: tuple[str, ...]) -> Any:
        return Change.objects.filter(entry__campaign=campaign_id, model__in=labels)

    conversion = Conversion(campaign_id, rows_in, lambda labels: changes(labels).values().iterator(BATCH))
    for label, row in conversion.rows():
        apps.get_model(label).objects.create(**row)
    for keys in batches(sorted(conversion.unhidden)):
        apps.get_model(CHARACTER).objects.filter(pk__in=keys).update(hidden=False)
    for keys in batches(list(changes((*OLD_TABLES, CHARACTER)).values_list("pk", flat=True))):
        stored = Change.objects.filter(pk__in=keys)
        converted = [Change(**conversion.change(row)) for row in stored.values()]
        stored.delete()  # and put back under the same ids, which is far quicker than bulk_update
        Change.objects.bulk_create(converted)
    for added in batches(conversion.added):
        Change.objects.bulk_create(Change(**row) for row in added)


def convert(apps: Apps, schema_editor: object) -> None:
    laid = apps.get_model(CHANGE).objects.filter(model=GRID).values_list("entry__campaign", flat=True)
    lying = apps.get_model(GRID).objects.values_list("fight__campaign", flat=True)
    for campaign_id in sorted({*laid, *lying}):
        convert_campaign(apps, campaign_id)


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_row_schema_2"),
        ("combat", "0002_fights_on_scenes"),
        ("scenes", "0001_initial"),
    ]

    operations = [migrations.RunPython(convert)]
