"""Prival installed the ways that people install it, away from the checkout. Run with `-m install`."""

import re
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.servers import ROOT, Site, clean_environment

pytestmark = pytest.mark.install


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, env=clean_environment(), check=True)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return folder


@pytest.fixture
def wheel(dist):
    return str(next(dist.glob("*.whl")))


@pytest.fixture
def clone(dist, tmp_path):
    """The working tree, less what git ignores."""
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    (folder,) = (tmp_path / "source").iterdir()
    (folder / "PKG-INFO").unlink()
    return folder


@pytest.fixture
def git_url(clone):
    run("git", "init", "--quiet", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Test", cwd=clone)
    return f"git+{clone.as_uri()}"


def files_in(folder):
    return {
        path: path.stat().st_mtime_ns
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def assert_styled_and_russian(site):
    page = site.text("/accounts/login/")
    assert "Привал" in page  # from our catalogue, not Django's
    assets = re.findall(r'"(/static/[^"#]+)', page)
    replies = [site.request(path) for path in assets]
    assert {reply.status for reply in replies} == {200}
    assert any(b"--accent" in body for body in [reply.read() for reply in replies])


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_the_installed_program_serves_without_writing_beside_itself(source, request, tmp_path):
    venv = tmp_path / "venv"
    programs = venv / ("Scripts" if sys.platform == "win32" else "bin")
    run(sys.executable, "-m", "venv", venv)
    run(programs / "pip", "install", "--quiet", request.getfixturevalue(source))
    installed = files_in(venv)

    with Site("--demo", program=[programs / "prival"]) as site:
        assert_styled_and_russian(site)
        assert "Тайна:" in site.text("/c/demo-zone/journal/", user="gm")
        assert "serve" in site.manage("--help")

    assert files_in(venv) == installed


def test_the_wheel_carries_every_data_file_of_its_packages(wheel, clone):
    folders = (path.parent for path in clone.glob("*/__init__.py"))
    packages = [folder for folder in folders if folder.name not in ("tests", "bench")]
    data = {
        path.relative_to(clone).as_posix()
        for package in packages
        for path in files_in(package)
        if path.suffix != ".py" or path.name == "__init__.py"
    }
    with zipfile.ZipFile(wheel) as archive:
        assert data <= set(archive.namelist())


def test_a_fresh_clone_starts_with_run_py_and_installs_only_when_requirements_change(clone):
    class Clone(Site):
        def command(self):
            return [sys.executable, clone / "run.py", "--port", str(self.port)]

    with Clone() as site:
        assert "Installing" in site.output
        assert_styled_and_russian(site)
        site.restart()
        assert "Installing" not in site.output
        with (clone / "requirements.txt").open("a") as requirements:
            requirements.write("# changed\n")
        site.restart()
        assert "Installing" in site.output
