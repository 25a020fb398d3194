"""What the answer that is being worked out has read, so that campaigns.memory knows when it is outdated."""

from collections.abc import Hashable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

from django.db import models
from django.db.models.fields.related_descriptors import ReverseOneToOneDescriptor

Given = TypeVar("Given", contravariant=True)
Got = TypeVar("Got", covariant=True)

sources_read: ContextVar[set[Hashable] | None] = ContextVar("tables and shelves read", default=None)


def note_read(sources: Iterable[Hashable]) -> None:
    if (read := sources_read.get()) is not None:
        read.update(sources)


class _NotedRow(ReverseOneToOneDescriptor):
    def __get__(self, instance: Any, cls: Any = None) -> Any:
        note_read([self.related.field.model._meta.db_table])
        return super().__get__(instance, cls)


class NotedOneToOneField(models.OneToOneField[Given, Got]):
    """For a row that comes along with its owner: looking at it counts as a read, though it takes no query."""

    related_accessor_class = _NotedRow

    def deconstruct(self) -> Any:
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.OneToOneField", args, kwargs
