"""Sites at rest, for tests to copy: bare tables, a site after its first start, and the demo.

On PostgreSQL each is also a database on that server, named after its folder.
"""

import json
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from django.contrib.contenttypes.models import ContentType
from django.db import connection
from filelock import FileLock

from tests.kept import ROOT, digest, kept, migrations, sources
from tests.servers import (
    MANAGE,
    Site,
    administer,
    clean_environment,
    database_at,
    fresh_database,
    postgres_url,
)

_MIGRATE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
executor = MigrationExecutor(connection)
executor.migrate(executor.loader.graph.leaf_nodes())
connection.close()
"""
_CREATE = """
from django.db import connection
from archives.site.schema import create_tables
create_tables()
connection.close()
"""


@dataclass(frozen=True)
class Original:
    folder: Path

    @property
    def data(self):
        return self.folder / "data"

    @property
    def database_name(self):
        return f"prival_{self.folder.name}"

    @property
    def sessions(self):
        file = self.folder / "sessions.json"
        return json.loads(file.read_text()) if file.exists() else {}

    def is_whole(self):
        query = f"SELECT 1 FROM pg_database WHERE datname = '{self.database_name}'"
        return not postgres_url() or administer(postgres_url(), query) == 1

    def create_database(self, template):
        administer(postgres_url(), f"DROP DATABASE IF EXISTS {self.database_name} WITH (FORCE)")
        administer(postgres_url(), f"CREATE DATABASE {self.database_name} TEMPLATE {template}")

    def run(self, code):
        environment = clean_environment(PRIVAL_DATA_DIR=str(self.data))
        if postgres_url():
            environment["DATABASE_URL"] = database_at(postgres_url(), self.database_name)
        subprocess.run([*MANAGE, "shell", "--no-imports", "--command", code], env=environment, check=True)

    def fact(self, name, work_out):
        """What takes long to learn about it, and is learned by the first test that asks."""
        file = self.folder / f"{name}.json"
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                file.write_text(json.dumps(work_out()))
            return json.loads(file.read_text())

    @contextmanager
    def connected(self):
        """Inside, this process's database is a copy of this one."""
        with ExitStack() as stack:
            if postgres_url():
                url = stack.enter_context(fresh_database(postgres_url(), self.database_name))
                name = urlsplit(url).path.removeprefix("/")
            else:
                name = shutil.copy(self.data / "prival.sqlite3", stack.enter_context(TemporaryDirectory()))
            stack.callback(_connect_to, connection.settings_dict["NAME"])
            _connect_to(name)
            yield


def _connect_to(name):
    assert not connection.in_atomic_block, "ask for the fixture `demo` before any that needs a database"
    connection.close()
    if postgres_url():
        connection.close_pool()
    connection.settings_dict["NAME"] = name
    ContentType.objects.clear_cache()


def _original(name, paths, build, *facts):
    key = digest([*paths, Path(__file__), ROOT / "tests" / "servers.py"], postgres_url(), *facts)
    return Original(kept(name, key, lambda at: build(Original(at)), lambda at: Original(at).is_whole()))


def _made_by(code):
    def build(original):
        if postgres_url():
            original.create_database("template1")
        original.run(code)

    return build


def tables():
    """Without what `post_migrate` adds: that depends on far more than the migrations."""
    return _original("tables", [*migrations(), ROOT / "archives/site/schema.py"], _made_by(_CREATE))


def migrated_tables():
    """The same, made by every step of every migration. It takes ten times as long."""
    return _original("migrated", migrations(), _made_by(_MIGRATE))


def _keep(site, original):
    site.stop()
    shutil.copytree(site.data, original.data, ignore=shutil.ignore_patterns("templates"))
    (original.folder / "sessions.json").write_text(json.dumps(site.sessions))
    if postgres_url():
        original.create_database(site.database_name)


def empty_site():
    def build(original):
        with Site(copy_of=tables()) as site:
            _keep(site, original)

    return _original("empty", sources(), build)


def demo_site():
    def build(original):
        with Site("--demo", copy_of=empty_site()) as site:
            site.session_of("gm")
            _keep(site, original)

    return _original("demo", sources(), build, date.today())  # its sessions and deadlines age


def walked_demo():
    """With what `tests.demo_site` adds."""
    demo = demo_site()

    def build(original):
        shutil.copytree(demo.data, original.data, ignore=shutil.ignore_patterns("static"))
        if postgres_url():
            original.create_database(demo.database_name)
        original.run("from tests import demo_site; demo_site.add_what_the_demo_lacks()")

    walkers = [ROOT / "tests" / f"{name}.py" for name in ("demo_site", "factories", "visiting", "walking")]
    return _original("walked", walkers, build, demo.folder.name)
