"""Small pieces of HTML that any template may ask for."""

import secrets

from django.http import HttpRequest
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from campaigns.updates.regions import is_for_a_patch
from campaigns.viewer import Viewer
from campaigns.writing import markdown
from campaigns.writing.links import LiveLinks


def as_markdown(text: str, viewer: Viewer, row_id: str = "", *, taps: bool = True) -> Markup:
    links = LiveLinks(viewer, taps=taps).within(row_id)
    return Markup('<div class="markdown">{}</div>').format(markdown.render(text, links))


@pass_context
def page_token(context: Context) -> str:
    """Against CSRF. A patch leaves tokens to static/js/patches.js."""
    return "" if is_for_a_patch(context.get("request")) else str(context["csrf_token"])


@pass_context
def csrf_field(context: Context) -> Markup:
    return Markup(f'<input type="hidden" name="csrfmiddlewaretoken" value="{page_token(context)}">')


@pass_context
def action_fields(context: Context) -> Markup:
    """The CSRF token, and a request token that makes a form sent twice act once."""
    token = "" if is_for_a_patch(context.get("request")) else secrets.token_hex(8)
    return csrf_field(context) + Markup(f'<input type="hidden" name="token" value="{token}">')


def bar(value: int, most: int, kind: str, label: str) -> Markup:
    """A gauge. `kind` is its colour: health, mental or radiation."""
    low = " low" if kind == "health" and value * 4 <= most else ""
    return Markup(
        f'<progress class="bar {kind}{low}" value="{max(value, 0)}" max="{max(most, 1)}" '
        f'aria-label="{escape(label)}"></progress>'
    )


def querystring(request: HttpRequest, **changes: object) -> str:
    """The request's query with some values changed. None removes one."""
    query = request.GET.copy()
    for name, value in changes.items():
        query.setlist(name, [] if value is None else [str(value)])
    return f"?{query.urlencode()}"
