"""Uploads on their way out of an archive."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.files import File
from django.core.files.storage import default_storage

from archives.zips import Reader


def digest(file: Any) -> str:
    found = hashlib.sha256()
    with file:
        while chunk := file.read(2**20):
            found.update(chunk)
    return found.hexdigest()


@contextmanager
def uploads_stored(reader: Reader) -> Iterator[None]:
    """Files go in before the rows that name them, and out again if the block fails.

    A name comes from the contents, so a stored file that differs is damaged, and is replaced.
    """
    added = []
    try:
        for name in reader.uploads:
            if not default_storage.exists(name):
                added.append(name)
            elif digest(default_storage.open(name)) == digest(reader.upload(name)):
                continue
            default_storage.delete(name)
            with reader.upload(name) as file:
                default_storage.save(name, File(file))
        yield
    except BaseException:
        for name in added:
            default_storage.delete(name)
        raise
