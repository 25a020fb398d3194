"""Sites at rest, for tests to copy: bare tables, a site after its first start, and the demo.

On PostgreSQL each is also a database on that server, named after its folder.
"""

import json
import shutil
import subprocess
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from tests.kept import ROOT, digest, kept, migrations, sources
from tests.servers import MANAGE, Site, administer, clean_environment, database_at, postgres_url

_MIGRATE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
executor = MigrationExecutor(connection)
executor.migrate(executor.loader.graph.leaf_nodes())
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


def _original(name, paths, build, *facts):
    key = digest([*paths, Path(__file__), ROOT / "tests" / "servers.py"], postgres_url(), *facts)
    return Original(kept(name, key, lambda at: build(Original(at)), lambda at: Original(at).is_whole()))


def _migrate(original):
    environment = clean_environment(PRIVAL_DATA_DIR=str(original.data))
    if postgres_url():
        original.create_database("template1")
        environment["DATABASE_URL"] = database_at(postgres_url(), original.database_name)
    subprocess.run([*MANAGE, "shell", "--no-imports", "--command", _MIGRATE], env=environment, check=True)


def tables():
    """Migrated, but without what `post_migrate` adds: that depends on far more than the migrations."""
    return _original("tables", migrations(), _migrate)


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
