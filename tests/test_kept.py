"""What the tests keep between runs is never stale or half built."""

import pytest

from tests import kept
from tests.kept import ROOT


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "ROOT", tmp_path)
    monkeypatch.setattr(kept, "KEPT", tmp_path / "kept")
    (tmp_path / "app").mkdir()
    (tmp_path / "app/a.py").write_text("one")
    return tmp_path / "app"


@pytest.mark.parametrize(
    "change",
    [
        lambda app: (app / "a.py").write_text("two"),
        lambda app: (app / "a.py").rename(app / "b.py"),
        lambda app: (app / "rows.toml").touch(),
    ],
    ids=["edited", "renamed", "added"],
)
def test_any_change_gives_another_key(project, change):
    before = kept.digest([project])
    assert kept.digest([project]) == before
    change(project)
    assert kept.digest([project]) != before


def test_a_folder_is_built_once_unless_its_build_fails(project):
    built = []
    with pytest.raises(ZeroDivisionError):
        kept.kept("site", "key", lambda folder: (folder / "half").touch() or 1 / 0)
    for _ in range(2):
        folder = kept.kept("site", "key", built.append)
    assert built == [folder]
    assert not (folder / "half").exists()


def test_the_tables_depend_on_what_migrations_import():
    assert ROOT / "campaigns/models/tracked.py" in kept.migrations()
