"""What differs between our users' machines. Windows is imitated: its folders, its markers, its limits."""

import asyncio
import os
import runpy
import signal
import socket
import subprocess
import sys
from unittest.mock import patch

import pytest
from packaging.requirements import Requirement

from archives.zips import whole_file
from campaigns.words.invocation import program
from config import folders, server
from tests import originals
from tests.servers import PATIENCE, ROOT, Site

STORE_PYTHON = (
    r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.4.0_x64__qbz5n2kfra8p0"
)
PACKAGE = "Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/LocalCache/Local/prival"


def test_a_second_server_is_kept_out_of_an_sqlite_folder_until_the_first_is_killed():
    with Site(copy_of=originals.tables(), DATABASE_URL="", PRIVAL_DEBUG="1") as site:
        command = [*site.program, "serve", "--port", "0"]
        second = subprocess.run(
            command, env=site.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        assert second.returncode == 1 and f"running already with the data in {site.data}" in second.stderr
        site.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
        site.start()
        assert site.text("/healthz") == "ok"


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    return tmp_path / "AppData/Local/prival"


def with_site(folder, sign="prival.sqlite3"):
    folder.mkdir(parents=True)
    (folder / sign).touch()
    return folder


def test_a_new_site_of_the_stores_python_lies_outside_app_data(usual, tmp_path, monkeypatch):
    assert folders.windows_folder(usual) == usual
    monkeypatch.setattr(sys, "base_prefix", STORE_PYTHON)
    assert folders.windows_folder(usual) == tmp_path / "prival-data"


@pytest.mark.parametrize("python", [STORE_PYTHON, r"C:\Python312"])
@pytest.mark.parametrize("place", ["prival", PACKAGE, "../../prival-data"])
def test_an_existing_site_is_found_by_any_python(usual, monkeypatch, python, place):
    monkeypatch.setattr(sys, "base_prefix", python)
    site = with_site((usual.parent / place).resolve())
    assert folders.windows_folder(usual) == site
    assert folders.goes_with_python(site) == (place == PACKAGE)


def test_a_folder_that_only_help_has_made_does_not_hide_a_site(usual):
    with_site(usual, "secret_key")
    site = with_site(usual.parent / PACKAGE)
    assert folders.windows_folder(usual) == site


def test_a_forbidden_folder_is_tried_once(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIVAL_DATA_DIR", str(tmp_path))
    with (
        patch("os.open", side_effect=PermissionError(13, "Access is denied")) as opened,
        pytest.raises(folders.ImproperlyConfigured, match="Access is denied"),
    ):
        folders.data_dir()
    assert opened.call_count == 1


def test_a_backup_into_a_forbidden_folder_does_not_go_through_tempfile(tmp_path):
    with (
        patch("tempfile._mkstemp_inner", side_effect=AssertionError("On Windows it would try for hours.")),
        patch("os.open", side_effect=PermissionError),
        pytest.raises(PermissionError),
    ):
        whole_file(tmp_path / "site.zip").__enter__()


def requirements():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [
        ("win32", "ARM64", False),
        ("win32", "AMD64", False),  # also what a 32-bit Python says on 64-bit Windows
        ("linux", "armv7l", False),
        ("linux", "x86_64", True),
        ("darwin", "arm64", True),
    ],
)
def test_the_compiled_driver_is_required_only_where_it_has_a_wheel(system, machine, wanted):
    (binary,) = (each for each in requirements() if "binary" in each.extras)
    assert binary.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == wanted


def test_an_a2wsgi_without_a_send_queue_is_ruled_out():
    assert "1.10.0" not in next(each.specifier for each in requirements() if each.name == "a2wsgi")


def test_on_windows_the_loop_is_a_selector_and_is_never_given_more_sockets_than_it_takes(monkeypatch):
    for name in ("relay.start_listening", "start_watching", "gc.freeze", "gc.set_threshold"):
        monkeypatch.setattr(f"config.server.{name}", lambda *args: None)
    monkeypatch.setattr(server, "MOST_CONNECTIONS_ON_WINDOWS", 2)
    seen = []

    class Visited(server.Server):
        async def main_loop(self):
            seen.append(type(asyncio.get_running_loop()))
            visitors = [await asyncio.open_connection(*listener.getsockname()) for _ in range(3)]
            seen.append(await asyncio.wait_for(visitors[2][0].read(), PATIENCE))
            seen.append(len(self.server_state.connections))
            for _reader, writer in visitors:
                writer.close()

    with socket.create_server(("127.0.0.1", 0)) as listener, patch.object(server, "sys", platform="win32"):
        Visited().run([listener])
    assert seen == [asyncio.SelectorEventLoop, b"", 2]


@pytest.mark.parametrize(
    ("typed", "passed"),
    [("", "serve"), ("--port 1", "serve --port 1"), ("restore a.zip", "restore a.zip"), ("help", "help")],
)
def test_run_py_passes_every_command_on_and_says_how_it_was_started(typed, passed):
    main = runpy.run_path(str(ROOT / "run.py"))["main"]
    main.__globals__.update(install=lambda files: None, hand_over=lambda *arguments: arguments)
    with patch.dict(os.environ):
        assert main(typed.split()) == (str(ROOT / "manage.py"), *passed.split())
        assert program().endswith(" run.py")


@pytest.mark.parametrize(
    ("launcher", "script", "named"),
    [
        ("py run.py", "manage.py", "py run.py"),
        ("", "manage.py", os.path.join(".venv", "bin", "python manage.py")),  # noqa: PTH118
        ("", "/usr/bin/prival", "prival"),
    ],
)
def test_pages_name_the_command_that_works_here(client, admin_client, monkeypatch, launcher, script, named):
    monkeypatch.setenv("PRIVAL_LAUNCHER", launcher)
    monkeypatch.setattr(sys, "argv", [script])
    monkeypatch.setattr(sys, "executable", str(ROOT / ".venv/bin/python"))
    assert f"<code>{named} reset_link" in client.get("/accounts/login/").text
    assert f"<code>{named} restore" in admin_client.get("/admin/backups/").text


def test_openapi_lists_the_refusals_that_come_before_a_route(client, db):
    schema = client.get("/api/v1/openapi.json").json()
    assert "Problem" in schema["components"]["schemas"] and schema["paths"]
    for methods in schema["paths"].values():
        for method, operation in methods.items():
            expected = {"429", "503", "507", *(("400", "413") if method == "post" else ())}
            assert expected <= set(operation["responses"])
