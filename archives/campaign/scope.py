"""Which rows belong to a campaign, worked out from the models."""

import re
from collections.abc import Iterator
from functools import cache

from django.apps import apps

from archives.tables import Table, rows_of
from campaigns.models import Campaign, Change, Entry, Tracked, Upload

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


def files_named(campaign: Campaign | None = None) -> Iterator[str]:
    """The uploads of one campaign or of all, with those that only undo or redo would bring back."""
    uploads = rows_of(Upload, **({"campaign": campaign} if campaign else {}))
    yield from (row["file"] for row in uploads)
    changes = Change.objects.filter(model=Upload._meta.label_lower)
    for states in (changes.filter(entry__campaign=campaign) if campaign else changes).values_list(
        "before", "after"
    ):
        yield from (state["file"] for state in states if state)
