"""Which rows belong to a campaign, worked out from the models."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import JSONField, Model, QuerySet, TextField
from django.db.models.functions import Cast

from archives.tables import Table, rows_of
from campaigns.models import Campaign, Change, Entry, Tracked, Upload
from campaigns.pictures.fields import PictureColumn
from campaigns.pictures.stored import NAME
from inventory.models.catalogue import catalogue_tables

UPLOAD_NAME = re.compile(r"([0-9a-f]{64})(_\w{7})?\.(webp|zip)")  # Django adds the suffix when two saves race


@cache
def path_to_campaign(model: Table) -> str | None:
    """The shortest lookup through required foreign keys, such as `container__campaign`."""
    paths = []
    for field in model._meta.fields:
        target = field.related_model
        if isinstance(target, type) and not field.null and target is not model:
            if target is Campaign:
                return field.name
            if rest := path_to_campaign(target):
                paths.append(f"{field.name}__{rest}")
    return min(paths, key=lambda path: path.count("__"), default=None)


@cache
def game_tables() -> dict[str, Table]:
    return {model._meta.label_lower: model for model in apps.get_models() if issubclass(model, Tracked)}


def exported_tables() -> dict[str, Table]:
    return game_tables() | {model._meta.label_lower: model for model in (Entry, Change)}


def _pictures_in(rows: QuerySet[Any]) -> Iterator[str]:
    """A row holds a picture's name in a column of its own, or anywhere in its JSON."""
    for column in rows.model._meta.fields:
        if isinstance(column, PictureColumn | JSONField):
            texts = rows.annotate(as_text=Cast(column.name, TextField())).filter(as_text__contains=".webp")
            for text in texts.order_by().values_list("as_text", flat=True).iterator():
                yield from NAME.findall(text)


def _pictures_named(campaign: Campaign | None) -> Iterator[str]:
    yield from filter(None, (each.picture for each in ([campaign] if campaign else Campaign.objects.all())))
    models: list[type[Model]] = [*game_tables().values(), Change, *([] if campaign else catalogue_tables())]
    for model in models:
        own = {str(path_to_campaign(model)): campaign} if campaign else {}
        yield from _pictures_in(model._base_manager.filter(**own))


def files_named(campaign: Campaign | None = None) -> Iterator[str]:
    """The uploads of one campaign or of all, with those that only undo or redo would bring back."""
    yield from _pictures_named(campaign)
    uploads = rows_of(Upload, **({"campaign": campaign} if campaign else {}))
    yield from (row["file"] for row in uploads)
    changes = Change.objects.filter(model=Upload._meta.label_lower)
    for states in (changes.filter(entry__campaign=campaign) if campaign else changes).values_list(
        "before", "after"
    ):
        yield from (state["file"] for state in states if state)
