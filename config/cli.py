"""The entry point of `prival` and `manage.py`."""

import argparse
import gc
import io
import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.db import DatabaseError

from campaigns.words.invocation import program

INTERRUPTED = 130
_OVERVIEW = """\
Prival, a campaign manager for tabletop games.

Usage: {program} COMMAND [options]

{commands}

`{program} COMMAND --help` explains one; `{program} help --commands` lists Django's as well.

Environment:
  PRIVAL_DATA_DIR    where the site keeps its data (now {folder})
  DATABASE_URL       postgres://user:password@host:5432/name, to use PostgreSQL instead of SQLite
  PRIVAL_PUBLIC_URL  the address that players open, if the site is behind a proxy or has a name"""
_FROM_DJANGO = {
    "changepassword": "Set a new password for an account.",
    "migrate": "Bring the database up to date. `serve` does so itself.",
}


def _load() -> None:
    """What is loaded stays, so the collector need not scan it, now or later."""
    gc.disable()
    django.setup()
    gc.freeze()
    gc.set_threshold(50_000)  # by default it keeps rescanning long-lived rows, which slows large imports
    gc.enable()


def _overview() -> str:
    own = {
        name: load_command_class(app, name).help.strip().partition("\n")[0]
        for name, app in get_commands().items()
        if not app.startswith("django")
    }
    commands = sorted((_FROM_DJANGO | own).items(), key=lambda pair: (pair[0] != "serve", pair[0]))
    listing = "\n".join(f"  {name:<19}{summary}" for name, summary in commands)
    return _OVERVIEW.format(program=program(), commands=listing, folder=settings.DATA_DIR)


def _take_public_url() -> None:
    """The settings are worked out from it, here and in each worker, before `serve` sees its flags."""
    early = argparse.ArgumentParser(f"{program()} serve", add_help=False)
    early.add_argument("--public-url")
    if sys.argv[1:2] == ["serve"] and (given := early.parse_known_args()[0].public_url) is not None:
        os.environ["PRIVAL_PUBLIC_URL"] = given


def main() -> None:
    _take_public_url()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows code page lacks most letters
    try:
        _load()  # now, since Django would hide an error in the settings and report an unknown command
        if sys.argv[1:] in ([], ["help"], ["--help"], ["-h"]):
            print(_overview())
        else:
            execute_from_command_line([program(), *sys.argv[1:]])
    except (ImproperlyConfigured, DatabaseError) as error:
        if "--traceback" in sys.argv:
            raise
        if isinstance(error, ImproperlyConfigured):
            sys.exit(str(error))
        where = "DATABASE_URL" if os.environ.get("DATABASE_URL") else settings.DATABASES["default"]["NAME"]
        advice = f"If it is new, run `{program()} migrate` first."
        sys.exit(f"Cannot use the database ({where}): {error}\n{advice}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
