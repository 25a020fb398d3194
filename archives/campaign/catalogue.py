"""The catalogue rows that a campaign uses."""

from collections.abc import Iterator
from graphlib import TopologicalSorter
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_slug

from archives.campaign.pictures import without_strays
from archives.checking import checked_value, fault
from archives.tables import Row, columns
from archives.zips import Reader, Writer
from campaigns.models import Campaign, User
from campaigns.models.at_hand import serving
from inventory.models import OwnItem
from inventory.models.catalogue import LOCAL_COLUMNS, CatalogueRow, catalogue_of
from inventory.models.own import OWN
from inventory.selectors import rules_for

Catalogue = type[CatalogueRow]


def tables_of(system: str) -> dict[str, Catalogue]:
    return {model._meta.label_lower: model for model in catalogue_of(system)}


def _keys_in(value: Any) -> Iterator[str]:
    """A spec keeps its row's key; a creature's gear, a reward's perks and a row's links are bare keys."""
    if isinstance(value, dict):
        yield from value.get("gear", ()) if isinstance(value.get("gear"), dict) else ()
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from [inner] if isinstance(inner, str) else _keys_in(inner)


def _written(row: CatalogueRow) -> Row:
    values = {name: getattr(row, name) for name in columns(type(row)) if name not in LOCAL_COLUMNS}
    links = (field.name for field in row._meta.many_to_many)
    return values | {name: sorted(other.key for other in getattr(row, name).all()) for name in links}


class Used:
    """The rows that a campaign names, and those that these name in turn. Those that it made are game rows."""

    def __init__(self, campaign: Campaign) -> None:
        self._tables: dict[str, dict[str, Row]] = {}
        self._keys: set[str] = set()
        made = {OWN + pk for pk in OwnItem.objects.filter(campaign=campaign).values_list("pk", flat=True)}
        with serving(campaign.pk):
            for label, model in sorted(tables_of(campaign.system).items()):
                rows = model.objects.prefetch_related(*(field.name for field in model._meta.many_to_many))
                self._tables[label] = {row.key: _written(row) for row in rows if row.key not in made}
        self._known = {key for rows in self._tables.values() for key in rows}

    def note(self, row: Row) -> None:
        self._keys.update(self._known.intersection(_keys_in(row)))

    def pictures(self) -> set[str]:
        """Of the rows that have been written."""
        written = (rows[key] for rows in self._tables.values() for key in self._keys.intersection(rows))
        return {row["picture"] for row in written if row.get("picture")}

    def write(self, archive: Writer) -> None:
        followed: set[str] = set()
        while fresh := self._keys - followed:
            followed |= fresh
            for rows in self._tables.values():
                for key in fresh.intersection(rows):
                    self.note(rows[key])
        for label, rows in self._tables.items():
            archive.table(label, (rows[key] for key in sorted(self._keys.intersection(rows))))


def _in_order(system: str) -> list[Catalogue]:
    """Each table after those whose rows it may name: its links, and for gear, the items."""
    items = rules_for(system).catalogue
    needs: dict[Any, list[Any]] = {
        model: [field.related_model for field in model._meta.many_to_many]
        + [items] * ("gear" in columns(model))
        for model in tables_of(system).values()
    }
    return list(TopologicalSorter(needs).static_order())


def _checked(model: Catalogue, given: Row) -> CatalogueRow:
    fields = {name: field for name, field in columns(model).items() if name not in LOCAL_COLUMNS}
    row = model(**{name: checked_value(fields[name], given[name]) for name in fields if name in given})
    if isinstance(gear := getattr(row, "gear", None), dict):  # it may name an item that has been deleted
        known = {key for key, _name in fields["gear"].options()}
        for key in set(gear) - known:
            del gear[key]
    try:
        validate_slug(row.key)
        row.full_clean(["id", "campaign", "folded"], validate_unique=False, validate_constraints=False)
    except (ValidationError, TypeError, AttributeError, ValueError):
        raise fault(f"{model._meta.label_lower} {row.key}") from None
    return row


def _add(row: CatalogueRow, given: Row) -> None:
    row.save()
    for field in row._meta.many_to_many:
        if not isinstance(keys := given.get(field.name, []), list):
            raise fault(field)
        target: Any = field.related_model
        getattr(row, field.name).set(target.objects.filter(key__in=[str(key) for key in keys]))


def add_missing_rows(reader: Reader, system: str, *, owner: Campaign | None) -> None:
    """As the campaign's own, or with no `owner` as the site's. The rows that are there stay as they are."""
    with serving(owner.pk if owner else None):
        for model in _in_order(system):
            if owner and model.unique_columns():
                continue
            taken = set(model.objects.values_list("key", flat=True))
            for given in reader.rows(model._meta.label_lower):
                if str(given.get("key")) in taken:
                    continue
                row = _checked(model, without_strays(given, reader.uploads))
                row.campaign = owner
                try:
                    row.validate_unique()
                except ValidationError:  # the site has a row of its own in that place
                    continue
                _add(row, given)


def may_curate(user: User, system: str) -> bool:
    tables = tables_of(system).values()
    return user.has_perms([f"{model._meta.app_label}.add_{model._meta.model_name}" for model in tables])


def share(reader: Reader, campaign: Campaign) -> None:
    """Give the site the rows that came with a campaign."""
    for model in tables_of(campaign.system).values():
        model._base_manager.filter(campaign=campaign).delete()
    add_missing_rows(reader, campaign.system, owner=None)
