"""import-linter holds the layers. Its `acyclic_siblings` looks at whole packages; this looks at modules."""

import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))


def test_no_module_imports_itself_through_others():
    """Imports inside functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph(*PROJECT["tool"]["importlinter"]["root_packages"], cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "characters.figure" in imports["characters.zone.figure"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail("A circle of imports: " + " -> ".join(reversed(error.args[1])))
