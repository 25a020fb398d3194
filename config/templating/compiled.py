"""Compiled templates kept in the data folder, so that a restart does not slow the first opening of a page."""

import inspect
from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError

import jinja2
from jinja2.bccache import Bucket

from config.templating import environment

_COMPILER = jinja2.__version__ + inspect.getsource(environment)


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Only a cache: what cannot be read or written is compiled again."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_COMPILER + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, ValueError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
