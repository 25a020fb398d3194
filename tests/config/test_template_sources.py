"""What the templates' text shows, even in a branch that no test renders or a condition that is just false."""

import re

import jinja2
import pytest
from django.apps import apps
from django.conf import settings
from django.core.paginator import Page, Paginator
from django.forms import BoundField, Form
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from jinja2 import meta, nodes

from config.paths import RESOURCES

LONGEST_LINE = 160
FOLDER = RESOURCES / "templates"
JINJAS_NAMES = {"caller", "loop", "self", "super", *jinja2.defaults.DEFAULT_NAMESPACE}
OTHERS_ATTRIBUTES = {
    *dir(Form),
    *dir(BoundField),
    *dir(Page),
    *dir(Paginator),
    *("choice_label", "is_authenticated", "level_tag", "multiple", "optgroups", "strftime", "url_name"),
}


@pytest.fixture(scope="module")
def sources():
    return {path.relative_to(FOLDER).as_posix(): path.read_text("utf-8") for path in FOLDER.rglob("*.html")}


@pytest.fixture(scope="module")
def trees(sources):
    parse = jinja2.Environment().parse
    return {name: parse(source) for name, source in sources.items() if not name.startswith("admin/")}


@pytest.fixture(scope="module")
def code():
    paths = (path for app in ("rules", *settings.INSTALLED_APPS) for path in (RESOURCES / app).rglob("*.py"))
    return "\n".join(path.read_text("utf-8") for path in paths)


def unknown_variables(trees, code):
    """Those that no template sets, and that the code has neither as a key nor as a keyword."""
    known = JINJAS_NAMES | set(re.findall(r'"(\w+)"', code)) | set(re.findall(r"\b(\w+)=", code))
    for tree in trees.values():
        known |= {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
        known |= {node.name for node in tree.find_all(nodes.Macro)}
    used = {(name, node.name) for name, tree in trees.items() for node in tree.find_all(nodes.Name)}
    return {(name, variable) for name, variable in used if variable not in known}


def unknown_attributes(trees, code):
    known = OTHERS_ATTRIBUTES.union(re.findall(r"\w+", code), *map(dir, apps.get_models()))
    used = {(name, node.attr) for name, tree in trees.items() for node in tree.find_all(nodes.Getattr)}
    return {(name, attribute) for name, attribute in used if attribute not in known}


def missing_files(trees, code):
    named = set(re.findall(r'"([\w/]+\.html)"', code))
    named |= {name for tree in trees.values() for name in meta.find_referenced_templates(tree) if name}
    missing = set()
    for name in named:
        try:
            get_template(name)
        except TemplateDoesNotExist:
            missing.add(name)
    return missing


@pytest.mark.parametrize("find", [unknown_variables, unknown_attributes, missing_files])
def test_no_name_is_mistyped(trees, code, find):
    assert find(trees, code) == set()


def test_mistyped_names_are_found():
    source = '{% if veiwer or viewer.is_mg or viewer.is_gm %}{% include "nva.html" %}{% endif %}'
    trees = {"page": jinja2.Environment().parse(source)}
    code = 'render("bsae.html", {"viewer": Viewer(is_gm=True)}); render("base.html")'

    assert unknown_variables(trees, code) == {("page", "veiwer")}
    assert unknown_attributes(trees, code) == {("page", "is_mg")}
    assert missing_files(trees, code) == {"nva.html", "bsae.html"}


def test_lines_are_short_enough_to_read(sources):
    lines = ((name, *line) for name, source in sources.items() for line in enumerate(source.splitlines(), 1))
    assert [f"{name}:{number}" for name, number, line in lines if len(line) > LONGEST_LINE] == []
