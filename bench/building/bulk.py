"""The rows that there are thousands of, written straight to the database."""

from decimal import Decimal
from itertools import cycle
from random import Random

from django.db import connection
from django.db.models import Model

from campaigns.engine.lock import next_revision
from campaigns.memory import renew_edition
from campaigns.models import Campaign, Change, Entry, Passage, Revision
from inventory.models import CatalogueRow, Container, Item
from rules.travel import WIDTH
from world.models import Place

_PLACE_NAMES = ("Хутор", "Брод", "Склад", "Овраг", "Вышка", "Станция", "Лесопилка", "Погост")
_PLACE_KINDS = (Place.Kind.SETTLEMENT, Place.Kind.LOCATION, Place.Kind.LOCATION, Place.Kind.ANOMALOUS)
_COPY = "usual-"
_ARMS = ("weapon", "armour")


def fill_catalogue(table: type[CatalogueRow], size: int) -> None:
    """Numbered copies of the starter rows, until the site has `size`. They are light, for the packs."""
    starters, copies = list(table.objects.exclude(key__startswith=_COPY).order_by("key").values()), []
    for number in range(table.objects.count(), size):
        values = starters[number % len(starters)]
        names = {name: f"{values[name]} {number}" for name in ("name_ru", "name_en")}
        light = {"weight": Decimal("0.02")} if "weight" in values else {}
        copies.append(table(**values | names | light | {"id": None, "key": f"{_COPY}{number}"}))
        copies[-1].refold()
    table.objects.bulk_create(copies, 500)
    renew_edition()


def fill_pack(table: type[CatalogueRow], container: Container, size: int, random: Random) -> None:
    """Different things from the catalogue, a tenth of them arms and armour, until it holds `size`."""
    held = [item.key for item in container.items.all()]
    rows, count = table.objects.exclude(key__in=held).order_by("key"), max(size - len(held), 0)
    if (copies := rows.filter(key__startswith=_COPY)).count() >= 2 * size:
        rows = copies
    arms = random.sample(list(rows.filter(kind__in=_ARMS).values_list("pk", flat=True)), count // 10)
    rest = random.sample(list(rows.exclude(kind__in=_ARMS).values_list("pk", flat=True)), count - len(arms))
    chosen = rows.filter(pk__in=arms + rest).prefetch_related(*(m.name for m in table._meta.many_to_many))
    Item._base_manager.bulk_create(Item(container=container, spec=row.spec()) for row in chosen)
    next_revision(container.campaign)


def fill_map(campaign: Campaign, count: int, random: Random) -> None:
    """Every tenth place is hidden from the players."""
    places = [
        Place(
            campaign=campaign,
            name=f"{name} {number + 1}",
            kind=random.choice(_PLACE_KINDS),
            x=random.randrange(WIDTH),
            y=random.randrange(WIDTH * 2 // 3),
            threat=random.randint(1, 5),
            text="Дорога сюда одна, и после дождя по ней не проехать. Местные торгуют неохотно.",
            notes="Тайна: под крыльцом схрон." if number % 3 == 0 else "",
            hidden=number % 10 == 9,
        )
        for number, name in zip(range(count), cycle(_PLACE_NAMES))
    ]
    Place._base_manager.bulk_create(places, 500)
    next_revision(campaign)


def repeat_journal(campaign: Campaign, after: int, count: int) -> None:
    """Add `count` entries that repeat those numbered above `after`, with their passages and undo rows."""
    last = Revision.objects.get(campaign=campaign).number
    lap = last - after

    def copy(model: type[Model], entries: str, number: str, changed: dict[str, str]) -> None:
        columns = [f.column for f in model._meta.fields if f.column != "id" or "id" in changed]
        with connection.cursor() as cursor:
            cursor.execute(
                f"""
                WITH RECURSIVE laps(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM laps WHERE n * %s < %s)
                INSERT INTO {model._meta.db_table} ({", ".join(f'"{column}"' for column in columns)})
                SELECT {", ".join(changed.get(column, f'own."{column}"') for column in columns)}
                FROM laps CROSS JOIN {model._meta.db_table} own {entries}
                WHERE campaign_id = %s AND {number} > %s AND {number} <= %s AND {number} + n * %s <= %s
                ORDER BY n, {number}
                """,
                [lap, count, campaign.pk, after, last, lap, last + count],
            )

    def renamed(column: str) -> str:
        return f"substr(own.{column}, 1, 10) || CAST(100000 + n AS TEXT)"

    later = {column: f"own.{column} + n * {lap}" for column in ("number", "applied")}
    copy(Entry, "", "own.number", later | {"id": renamed("id")})
    copy(Passage, "", "own.number", later)
    of_entry = f"JOIN {Entry._meta.db_table} entry ON entry.id = own.entry_id"
    copy(Change, of_entry, "entry.number", {"entry_id": renamed("entry_id")})
    Revision.objects.filter(campaign=campaign).update(number=last + count)
    next_revision(campaign)
