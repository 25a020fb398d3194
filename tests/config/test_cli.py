"""What the command line says when it cannot do as asked."""

import socket
import subprocess
import sys

import pytest

from tests.servers import MANAGE, PATIENCE, ROOT, clean_environment


@pytest.fixture
def prival(tmp_path):
    def run(*arguments, **environment):
        return subprocess.run(
            [*MANAGE, *arguments],
            env=clean_environment(**{"PRIVAL_DATA_DIR": str(tmp_path)} | environment),
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    return run


def complaint(done):
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def test_help_lists_our_commands_and_settings_without_making_a_database(prival, tmp_path):
    shown = prival("--help").stdout
    assert "Start the site" in shown and "PRIVAL_DATA_DIR" in shown and "squashmigrations" not in shown
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_busy_port_is_named(prival):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint(prival("serve", "--port", str(port)))


def test_an_impossible_port_is_refused(prival):
    assert "Check --host and --port" in complaint(prival("serve", "--port", "70000"))


def test_several_workers_on_sqlite_are_refused_with_the_reason(prival):
    assert "SQLite takes one writer" in complaint(prival("serve", "--workers", "2", DATABASE_URL=""))


def test_a_malformed_database_url_is_explained_without_its_password(prival):
    said = complaint(prival("serve", DATABASE_URL="postgress://me:hunter2@127.0.0.1/x"))
    assert "DATABASE_URL must look like" in said and "hunter2" not in said


def test_a_database_that_does_not_answer_is_named(prival):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        said = complaint(prival("serve", "--port", "0", DATABASE_URL=f"postgres://me@127.0.0.1:{port}/x"))
    assert "DATABASE_URL" in said and str(port) in said


def test_a_damaged_database_file_is_named(prival, tmp_path):
    (tmp_path / "prival.sqlite3").write_text("not a database " * 100)
    assert "prival.sqlite3" in complaint(prival("serve", "--port", "0"))


def test_a_data_folder_that_cannot_be_made_is_named(prival, tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot write to the data folder {folder}" in complaint(
        prival("serve", PRIVAL_DATA_DIR=str(folder))
    )


def test_letters_that_the_console_lacks_do_not_crash_it(prival, tmp_path):
    done = prival("--help", PRIVAL_DATA_DIR=str(tmp_path / "Привал"), PYTHONIOENCODING="cp437")
    assert done.returncode == 0 and "\\u041f" in done.stdout


def test_run_py_tells_an_old_python_what_it_needs():
    code = "import runpy, sys; sys.version_info = (3, 9, 2); runpy.run_path('run.py')"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert "needs Python 3.11 or newer, and this is 3.9" in complaint(done)


def test_only_postgresql_needs_its_driver_and_a_missing_one_is_explained(prival, tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available')")
    assert "no issues" in prival("check", PYTHONPATH=str(tmp_path)).stdout
    said = complaint(prival("serve", PYTHONPATH=str(tmp_path), DATABASE_URL="postgres://me@127.0.0.1/x"))
    assert 'pip install "psycopg[binary,pool]"' in said


def test_help_names_the_command_that_started_it(prival):
    assert "Usage: py run.py COMMAND" in prival("help", PRIVAL_LAUNCHER="py run.py").stdout
    assert "manage.py backup [-h]" in prival("backup", "--help").stdout
