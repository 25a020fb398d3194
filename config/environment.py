"""Reading a site's set-up from the environment, with errors that say what to change."""

import json
import os
import secrets
import sys
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
# libpq's: a link that has gone dead fails in 25 seconds, where the system would wait for hours.
_KEEPALIVES = {
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}


def secret_key(folder: Path) -> str:
    file = folder / "secret_key"
    if not file.exists() or not file.stat().st_size:
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text().strip()


def host_of(url: str) -> str:
    """The host as ALLOWED_HOSTS spells it, or "" if the address has no valid one."""
    return split_domain_port(urlsplit(url).netloc)[0]


def public_url() -> str:
    """PRIVAL_PUBLIC_URL the way a browser writes it in the Origin header."""
    given = os.environ.get("PRIVAL_PUBLIC_URL", "").strip()
    if not given:
        return ""
    try:
        parts = urlsplit(given.lower())
        default_port = {"http": ":80", "https": ":443"}[parts.scheme]
        url = f"{parts.scheme}://{parts.netloc.encode('idna').decode().removesuffix(default_port)}"
        if host_of(url) and not parts.path.strip("/") and not parts.query:
            return url
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(
        f"The public address (--public-url or PRIVAL_PUBLIC_URL) is {given!r}. "
        "It must look like https://prival.example.org, with no path."
    )


def whole_number(name: str, default: int) -> int:
    given = os.environ.get(name, "").strip()
    if given and not given.isdecimal():
        raise ImproperlyConfigured(f"{name} is {given!r}. It must be a whole number.")
    return int(given or default)


def upload_storage() -> dict[str, Any]:
    """PRIVAL_STORAGE is an entry of Django's STORAGES as JSON, for uploads that several hosts share."""
    given = os.environ.get("PRIVAL_STORAGE") or "{}"
    try:
        return {"BACKEND": "django.core.files.storage.FileSystemStorage", **json.loads(given)}
    except (ValueError, TypeError):
        raise ImproperlyConfigured(
            'PRIVAL_STORAGE must be JSON such as {"OPTIONS": {"location": "/srv/prival-uploads"}}.'
        ) from None


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    found = _parse_database_url(url) if url else {"ENGINE": SQLITE, "NAME": folder / "prival.sqlite3"}
    if found["ENGINE"] == SQLITE:
        # With SQLite's defaults, concurrent writers fail with "database is locked" instead of waiting.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            f"PRAGMA journal_size_limit={16 * 2**20}",  # or the log stays as large as it has ever been
        }
        return found | {"CONN_MAX_AGE": None, "OPTIONS": options}
    pool = {"min_size": 1, "max_size": 10, "timeout": 10, "connection_class": _postgresql_connection()}
    options = {"connect_timeout": 10, **_KEEPALIVES, "pool": pool}
    return found | {"CONN_HEALTH_CHECKS": True, "OPTIONS": options | found.get("OPTIONS", {})}


def _postgresql_connection() -> type:
    try:
        return import_module("campaigns.database.postgres").Connection
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, but its driver cannot be loaded. Install it with\n"
            f'  {sys.executable} -m pip install "psycopg[binary,pool]"\n'
            "Where that has no build, as on ARM64 and 32-bit Windows, put PostgreSQL's libpq on PATH or use "
            "a 64-bit x86 Python. Or unset DATABASE_URL to use SQLite."
        ) from error


def _parse_database_url(url: str) -> dict[str, Any]:
    try:
        found = dict(dj_database_url.parse(url))
    except ValueError:
        found = {}
    if found.get("ENGINE") not in (SQLITE, POSTGRESQL) or found["NAME"] in ("", ":memory:"):
        # The address itself stays out of the message: it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name. Unset it to use SQLite."
        )
    return found
