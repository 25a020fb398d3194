from dataclasses import make_dataclass

import jinja2
import pytest
from django.conf import settings as site
from django.template.loader import get_template
from django.utils import translation

from campaigns.models import User
from config.paths import RESOURCES
from config.templating.backend import Jinja


@pytest.fixture
def render(tmp_path, settings):
    """Renders a source in a new engine, as after a restart."""
    settings.DATA_DIR = tmp_path / "data"

    def run(source, part="", **context):
        (tmp_path / "page.html").write_text(source, "utf-8")
        (tmp_path / "part.html").write_text(part, "utf-8")
        options = site.TEMPLATES[0]["OPTIONS"]
        engine = Jinja({"NAME": "test", "DIRS": [tmp_path], "APP_DIRS": False, "OPTIONS": options})
        return engine.get_template("page.html").render(context)

    return run


def test_every_template_compiles():
    folder = RESOURCES / "templates"
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*.html")]
    assert len([get_template(name) for name in names]) > 100


@pytest.mark.parametrize(
    "source",
    ["{{ name }}", '{{ _("%(name)s", name=name) }}', "{{ [name]|join }}", '{% include "part.html" %}'],
)
def test_text_is_escaped(render, source):
    assert render(source, "{{ name }}", name='<b a="{{ 1 }}">') == "&lt;b a=&quot;{{ 1 }}&quot;&gt;"


def test_a_plain_string_is_translated_and_escaped(render):
    with translation.override("ru"):
        assert render("""{{ _("Journal") }} {{ _('<"') }}""") == "Журнал &lt;&quot;"


def test_an_included_file_keeps_its_names_to_itself(render):
    assert render('{% include "part.html" %}{{ n }}', "{% set n = 2 %}{{ n }}", n=1) == "21"


def test_a_dot_finds_an_attribute_or_a_key_and_a_key_before_a_method(render):
    row = {"items": "keyed", "user": User(username="Ada"), "none": None}
    source = "{{ row.items }} {{ row.user.username }} {{ row.none }} {{ row.user.lost.far is defined }}"
    assert render(source, row=row) == "keyed Ada None False"


def test_a_choice_with_no_else_prints_nothing(render):
    assert render('[{{ "a" if n == 1 else "b" if n == 2 }}]', n=3) == "[]"


_MEMOISED = "{% macro row(value) %}{{ value }}{% endmacro %}{% set row = memoised(row) %}"
_ROWS = '{% from "part.html" import row %}{% for value in values %}{{ row(value) }} {% endfor %}'
Holder = make_dataclass("Holder", ["value"], frozen=True)


def test_a_memoised_macro_tells_its_arguments_apart_and_escapes_them(render):
    assert render(_ROWS, _MEMOISED, values=["<", 1, True, "<"]) == "&lt; 1 True &lt; "


@pytest.mark.parametrize("value", [User(pk=1), (User(pk=1),), Holder(User(pk=1))])
def test_a_memoised_macro_refuses_what_could_change_unnoticed(render, value):
    with pytest.raises(TypeError, match="never change"):
        render(_ROWS, _MEMOISED, values=[value])


def test_a_value_that_is_not_a_string_is_escaped_too(render):
    assert render("{{ user }}", user=User(username="<i>")) == "&lt;i&gt;"


def test_a_changed_include_is_compiled_again(render):
    assert [render('{% include "part.html" %}', part) for part in ("old", "new")] == ["old", "new"]


def test_a_damaged_compiled_template_is_compiled_again(render, settings):
    render("{{ n }}", n=1)
    [kept] = settings.DATA_DIR.rglob("*.cache")
    kept.write_bytes(kept.read_bytes()[:-40])
    assert render("{{ n }}", n=3) == "3"


@pytest.mark.parametrize("source", ["{{ name.upper }}", "{{ name.upper.total }}"])
def test_the_tests_notice_a_method_that_is_not_called(render, source):
    with pytest.raises(TypeError, match="without calling"):
        render(source, name="x")


@pytest.mark.parametrize("source", ["{{ nmae }}", "{{ name.uper }}", "{{ nmae|upper }}"])
def test_the_tests_notice_a_missing_name(render, source):
    with pytest.raises(jinja2.UndefinedError):
        render(source, name="x")


@pytest.mark.parametrize(
    ("source", "part", "expected"),
    [
        ('a{# {% include "gone.html" %} {{ icon("none") }} #}', "", "a"),
        ('a{% if false %}{% include "gone.html" %}{% endif %}', "", "a"),
        (
            '{% raw %}{{ _("a") }}\n {% include "part.html" %}{% endraw %}',
            "",
            '{{ _("a") }}\n {% include "part.html" %}',
        ),
        (
            "<p>\n  <pre>\n  a\n</pre>\n  <textarea>\n  b</textarea>",
            "",
            "<p>\n<pre>\n  a\n</pre>\n<textarea>\n  b</textarea>",
        ),
        ('{% include "part.html" %}', "<pre>a\n  b</pre>", "<pre>a\n  b</pre>"),
        ('{% block a %}1{% endblock %}{% include "part.html" %}', "{% block a %}2{% endblock %}", "12"),
        (
            '{% include "part.html" %}',
            '{{ n }}{% if n %}{% set n = n - 1 %}{% include "part.html" %}{% endif %}',
            "210",
        ),
    ],
)
def test_the_loader_keeps_jinjas_meaning(render, source, part, expected):
    assert render(source, part, n=2) == expected
