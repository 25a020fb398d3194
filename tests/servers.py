"""A real `prival serve` in a process of its own, with its own data folder and database."""

import http.client
import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.kept import ROOT, share_compiled_templates

MANAGE = (sys.executable, str(ROOT / "manage.py"))
PATIENCE = 120  # seconds; only a hang takes this long

_FOUND_CAMPAIGN = """
from campaigns.actions.founding import found_campaign
from campaigns.models import Membership, Role, User
gm, *players = (User.objects.get_or_create(username=name)[0] for name in {names!r})
campaign = found_campaign(gm=gm, name={slug!r}, slug={slug!r}, system="zone")
for user in players:
    Membership.objects.create(campaign=campaign, user=user, role=Role.PLAYER)
"""
_LOG_IN = """
import json
from django.test import Client
from campaigns.models import User
sessions = {}
for user in User.objects.all():
    client = Client()
    client.force_login(user)
    sessions[user.username] = client.session.session_key
print(json.dumps(sessions))
"""


def postgres_url():
    url = os.environ.get("DATABASE_URL", "")
    return url if url.startswith("postgres") else ""


def database_at(url, name):
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def administer(url, statement):
    """Returns the count of rows. Each has a connection of its own: PostgreSQL may be restarted in between."""
    with psycopg.connect(url, autocommit=True) as admin:
        return admin.execute(statement).rowcount


@contextmanager
def fresh_database(url, template="template1"):
    name = f"prival_{secrets.token_hex(6)}"
    administer(url, f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield database_at(url, name)
    finally:
        administer(url, f"DROP DATABASE {name} WITH (FORCE)")


def clean_environment(**extra):
    """This process's environment, without what would steer another Prival or slow its every start."""
    steering = ("PRIVAL_", "DJANGO_", "DATABASE_URL", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(steering)}
    return kept | {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-8"} | extra


class Site:
    """`with Site("--demo") as site:` serves on a free port, on PostgreSQL if DATABASE_URL names one.

    A first start takes many seconds. `copy_of`, one of originals.py, spares them.
    """

    shared = ()  # folders of the original that are linked to, not copied

    def __init__(self, *flags, program=MANAGE, copy_of=None, **environment):
        self.flags, self.program, self.port, self._original = flags, program, 0, copy_of
        self._extra, self._process, self.sessions = environment, None, {}

    def __enter__(self):
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="prival-site-")))
            self.data = self.folder / "data"
            self.environment = clean_environment(PRIVAL_DATA_DIR=str(self.data), **self._extra)
            if self._original:
                self._copy(self._original)
            if url := "DATABASE_URL" not in self._extra and postgres_url():
                template = self._original.database_name if self._original else "template1"
                self.environment["DATABASE_URL"] = stack.enter_context(fresh_database(url, template))
            stack.callback(lambda: self._process and self.stop())
            self.start()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._cleanup.close()

    def _copy(self, original):
        shutil.copytree(original.data, self.data, ignore=shutil.ignore_patterns("templates", *self.shared))
        for name in self.shared:
            (self.data / name).symlink_to(original.data / name)
        share_compiled_templates(self.data)
        self.sessions = original.sessions

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def database_name(self):
        return urlsplit(self.environment["DATABASE_URL"]).path.removeprefix("/")

    @property
    def output(self):
        """What the console has shown since the last start."""
        return (self.folder / "console").read_text("utf-8", errors="replace")

    def command(self):
        return [*self.program, "serve", "--port", str(self.port), *self.flags]

    def launch(self, command, output, errors):
        """What it prints is added to these files."""
        with output.open("ab") as out, errors.open("ab") as err:
            return subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=out, stderr=err)

    def start(self):
        console = self.folder / "console"
        console.write_bytes(b"")
        self._process = self.launch(self.command(), console, console)
        deadline = time.monotonic() + PATIENCE
        while "Ctrl-C" not in self.output:
            assert self._process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.02)
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)[1])

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        self._process.send_signal(how)
        try:
            return self._process.wait(PATIENCE)
        finally:
            self._process.kill()

    def restart(self):
        self.stop()
        self.start()

    def manage(self, *arguments, patience=PATIENCE):
        """Run a command against this site's data, and return what it printed."""
        files = [self.folder / f"printed-{secrets.token_hex(4)}" for _ in range(2)]
        process = self.launch([*self.program, *arguments], *files)
        try:
            code = process.wait(patience)
        finally:
            process.kill()
        output, errors = (file.read_text("utf-8") for file in files)
        assert code == 0, output + errors
        return output

    def python(self, code, patience=PATIENCE):
        """Run code against this site's data. Being another process, it sends no live notices."""
        return self.manage("shell", "--no-imports", "--command", code, patience=patience)

    def twin(self, *flags):
        """Another host of the same site: its own process and folder, the same database and secret key."""
        key = (self.data / "secret_key").read_text()
        return Site(*flags, DATABASE_URL=self.environment["DATABASE_URL"], PRIVAL_SECRET_KEY=key)

    def prepare(self, code=""):
        """Run code, then log every account in."""
        self.sessions = json.loads(self.python(code + _LOG_IN).splitlines()[-1])

    def found_campaign(self, slug, gm, *players, then=""):
        self.prepare(_FOUND_CAMPAIGN.format(slug=slug, names=[gm, *players]) + then)

    def session_of(self, username):
        """The value of a `sessionid` cookie that is logged in as this user."""
        if username not in self.sessions:
            self.prepare()
        return self.sessions[username]

    def headers_of(self, username):
        token = "t" * 32
        return {"Cookie": f"sessionid={self.session_of(username)}; csrftoken={token}", "X-CSRFToken": token}

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def request(self, path, body=None, user=None, headers=None):
        """GET, or POST a form's body. Returns the response unread, and follows no redirect."""
        connection = self.connect()
        sent = {"Connection": "close", "Content-Type": "application/x-www-form-urlencoded"}
        sent |= (self.headers_of(user) if user else {}) | (headers or {})
        connection.request("GET" if body is None else "POST", path, body, sent)
        return connection.getresponse()

    def text(self, path, **options):
        with self.request(path, **options) as response:
            assert response.status == 200, f"{path}: {response.status}\n{self.output}"
            return response.read().decode()


def next_event(stream):
    """The next event but a ping, as its fields; None once the stream has ended."""
    fields = {}
    while line := stream.readline().decode().strip():
        name, _colon, fields[name] = line.partition(": ")
    return next_event(stream) if fields.get("event") == "ping" else fields or None


def listen(site, user):
    stream = site.request("/live/", user=user)
    assert next_event(stream)["event"] == "hello"
    return stream
