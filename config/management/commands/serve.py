import errno
import locale
import signal
import socket
from argparse import ArgumentParser
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.utils import translation
from django.utils.translation import gettext as _
from filelock import Timeout

from archives.site.schema import applied_migrations, create_tables
from campaigns.actions.setup import setup_path
from chat.serving import courier
from config import addresses, assets, folders, server
from config.workers import supervise


def _console_language() -> str:
    with suppress(ValueError):
        if (locale.getlocale()[0] or "").lower().startswith("ru"):  # ru_RU, or Russian_Russia on Windows
            return "ru"
    return "en"


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise CommandError(_("--workers must be at least 1."))
    if workers > 1 and connection.vendor == "sqlite":
        raise CommandError(_("SQLite takes one writer at a time, so it needs --workers 1."))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return server.listen(host, port)
    except (OSError, OverflowError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = _(
                "Port %(port)s is in use. Is Prival running already? If not, choose another with --port."
            )
            raise CommandError(message % {"port": port}) from error
        message = _("Cannot listen on %(host)s, port %(port)s: %(reason)s. Check --host and --port.")
        raise CommandError(message % {"host": host, "port": port, "reason": error}) from error


def _sole_server() -> AbstractContextManager[object]:
    """Servers hear each other only through PostgreSQL: on SQLite, live updates would not cross."""
    if connection.vendor != "sqlite":
        return nullcontext()
    database = Path(connection.settings_dict["NAME"])
    try:
        return folders.lock_beside(database)
    except Timeout:
        message = _(
            "Prival is running already with the data in %(folder)s. Stop it first, "
            "or give this one another folder in PRIVAL_DATA_DIR."
        )
        raise CommandError(message % {"folder": database.parent}) from None
    except OSError as error:
        raise CommandError(f"{error.filename or database}: {error.strerror}") from None


def _check_database() -> None:
    """Connect past the pool, which would retry for a while and then hide the cause."""
    driver = connection.Database  # type: ignore[attr-defined]
    with connection.wrap_database_errors:
        driver.connect(**connection.get_connection_params()).close()


def _migrate() -> None:
    """With nothing to apply, `migrate` would still build every model anew for the steps that follow it."""
    if not applied_migrations():
        create_tables()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
    else:
        emit_post_migrate_signal(0, False, connection.alias)


class Command(BaseCommand):
    help = "Start the site, bringing its database up to date first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 opens the site to your network (default: 127.0.0.1)"
        )
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument(
            "--workers", type=int, default=1, help="server processes; several need PostgreSQL"
        )
        parser.add_argument(  # config.cli reads it
            "--public-url", metavar="URL", help="the address that players open, behind a tunnel or a proxy"
        )
        parser.add_argument("--demo", action="store_true", help="add the demo campaign and its accounts")

    def handle(self, *args: Any, host: str, port: int, workers: int, demo: bool, **options: Any) -> None:
        with ExitStack() as held:
            with translation.override(_console_language()):
                _check_workers(workers)
                # These come first: if Prival is running already, its files must be left alone.
                listener = held.enter_context(_listen(host, port))
                held.enter_context(_sole_server())
            self._prepare(demo)
            reach = addresses.reach(host, *listener.getsockname()[:2])
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *reach.hosts]
            settings.PUBLIC_URL = settings.PUBLIC_URL or next(iter(reach.network_urls), "")
            # uvicorn raises the signal again once it has stopped; either one is an ordinary way to end.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                with translation.override(_console_language()):
                    self._greet(reach)
                connections.close_all()
                if workers == 1:
                    with courier.running():
                        server.Server().run([listener])
                else:
                    worked_out = ("ALLOWED_HOSTS", "PUBLIC_URL")
                    supervise(workers, listener, {name: getattr(settings, name) for name in worked_out})

    def _prepare(self, demo: bool) -> None:
        _check_database()
        _migrate()
        if not settings.DEBUG:
            assets.collect_if_changed()
        if demo:
            call_command("demo", once=True, stdout=self.stdout)

    def _greet(self, reach: addresses.Reach) -> None:
        lines = [_("Prival is running at %(url)s") % {"url": f"{reach.local_url}/"}]
        if reach.loopback and not settings.PUBLIC_URL:
            lines.append(_("Only this computer can open it. To let phones in, start it with --host 0.0.0.0"))
        elif settings.PUBLIC_URL:
            lines.append(_("Other devices open %(url)s") % {"url": f"{settings.PUBLIC_URL}/"})
        else:
            lines.append(_("This computer is on no network. Connect it and start Prival again."))
        if others := [url for url in reach.network_urls if url != settings.PUBLIC_URL]:
            advice = _("If they cannot, start it with --public-url and one of: %(urls)s")
            lines.append(advice % {"urls": ", ".join(others)})
        lines.append(_("Data folder: %(folder)s") % {"folder": settings.DATA_DIR})
        if folders.goes_with_python(settings.DATA_DIR):
            warning = _(
                "Windows deletes this folder together with the Microsoft Store's Python. "
                "Stop Prival and move the folder to %(folder)s, where it will be found."
            )
            lines.append(warning % {"folder": folders.outside_app_data()})
        if path := setup_path():
            lines += [
                "",
                _("Create the admin's account with this one-time link:"),
                (settings.PUBLIC_URL if settings.SECURE_SSL_REDIRECT else reach.local_url) + path,
                "",
            ]
        self.stdout.write("\n".join([*lines, _("Press Ctrl-C to stop.")]))
        self.stdout.flush()
