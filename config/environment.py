"""Reading a site's set-up from the environment, with errors that say what to change."""

import json
import os
import secrets
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from platformdirs import user_data_path

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"


def data_dir() -> Path:
    folder = Path(os.environ.get("PRIVAL_DATA_DIR") or user_data_path("prival", appauthor=False)).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. Set PRIVAL_DATA_DIR to another one."
        ) from error
    return folder.resolve()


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
        f"PRIVAL_PUBLIC_URL is {given!r}. It must look like https://prival.example.org, with no path."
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
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
        return found | {"CONN_MAX_AGE": None, "OPTIONS": options}
    options = {"connect_timeout": 10, "pool": {"min_size": 1, "max_size": 10, "timeout": 10}}
    return found | {"CONN_HEALTH_CHECKS": True, "OPTIONS": options | found.get("OPTIONS", {})}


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
