"""The rolls that wait, for the table and the journal."""

from typing import Any

from django import template

from characters.by_post.selectors import calls_for, what_is_asked

register = template.Library()


@register.inclusion_tag("journal/calls.html", takes_context=True)
def roll_calls(context: Any) -> dict[str, Any]:
    viewer = context["viewer"]
    calls = [(call, what_is_asked(viewer, call)) for call in calls_for(viewer)]
    return {"viewer": viewer, "slug": context["slug"], "calls": calls}
