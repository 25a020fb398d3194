"""Tags and filters available in every template."""

import secrets
from functools import cache
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from heroicons.templatetags.heroicons import heroicon_outline

from campaigns import markdown, words
from campaigns.selectors.approvals import waiting_for
from campaigns.viewer import Viewer
from rules.explain import Label

register = template.Library()
register.filter("signed", words.signed)


@register.filter
def word(label: Label, reveal: bool = False) -> words.Text:
    """A rule's label in words. `|word:viewer.is_gm` shows the GM a secret name."""
    return words.word(label, reveal)


@register.filter("markdown")
def as_markdown(text: str, viewer: Viewer | None = None) -> SafeString:
    """`{{ text|markdown:viewer }}`. Without a viewer, `[[Name]]` is plain text."""
    html = markdown.render(text, markdown.Links(viewer) if viewer else None)
    return format_html('<div class="markdown">{}</div>', html)


@cache
def _icon(name: str) -> SafeString:
    return mark_safe(heroicon_outline(name, size=20, aria_hidden="true"))


@register.simple_tag
def icon(name: str) -> SafeString:
    return _icon(name)


@register.simple_tag
def url_with(route: str, *arguments: Any) -> str:
    """Like `url`, for routes of varying length: the last argument is a list of the rest."""
    return reverse(route, args=[*arguments[:-1], *arguments[-1]])


@register.simple_tag(takes_context=True)
def action_fields(context: Any) -> SafeString:
    """The CSRF token, and a request token that makes a form sent twice act once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="token" value="{}">',
        context.get("csrf_token", ""),
        secrets.token_hex(8),
    )


@register.simple_tag
def bar(value: int, most: int, kind: str, label: str) -> SafeString:
    """A gauge. `kind` is its colour: health, mental or radiation."""
    low = " low" if kind == "health" and value * 4 <= most else ""
    return format_html(
        '<progress class="bar {}{}" value="{}" max="{}" aria-label="{}"></progress>',
        kind,
        low,
        max(value, 0),
        max(most, 1),
        label,
    )


@register.inclusion_tag("journal/requests.html", takes_context=True)
def waiting_requests(context: Any) -> dict[str, Any]:
    """The actions that wait for the GM's approval. It is a live region of its own."""
    return {"viewer": context["viewer"], "slug": context["slug"], "requests": waiting_for(context["viewer"])}


@register.filter
def duration(seconds: int) -> str:
    """A stretch of game time, in its two largest units."""
    units = [(86400, _("%d d")), (3600, _("%d h")), (60, _("%d min")), (1, _("%d s"))]
    parts = []
    for size, template_ in units:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(template_ % count)
    return " ".join(parts[:2]) or units[-1][1] % 0
