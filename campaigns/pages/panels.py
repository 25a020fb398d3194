"""The journal's forms as HTML. They are slow to render, and change only with the members and speakers."""

from typing import Any, NamedTuple

from django.http import QueryDict
from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.forms.posts import SiftForm
from campaigns.forms.talk import TalkForm
from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from campaigns.voices import voices_for


@remembered_as_is
def blank_talk_fields(viewer: Viewer) -> Markup:
    return Markup(render_to_string("journal/talk_fields.html", {"talk": TalkForm(viewer)}))


@remembered_as_is
def voice_switch(viewer: Viewer) -> Markup:
    context = {"slug": viewer.campaign.slug, "is_gm": viewer.is_gm, "voices": voices_for(viewer)}
    return Markup(render_to_string("journal/voices.html", context))


class Sifting(NamedTuple):
    fields: Markup
    is_on: bool
    filters: dict[str, Any] | None  # None if one is not valid


@remembered_as_is
def _sifting(viewer: Viewer, asked: tuple[tuple[str, str], ...]) -> Sifting:
    form = SiftForm(viewer, dict(asked))
    return Sifting(Markup(form), form.has_changed(), form.cleaned_data if form.is_valid() else None)


def sifting(viewer: Viewer, query: QueryDict) -> Sifting:
    return _sifting(
        viewer, tuple((name, query.get(name, "")) for name in SiftForm.base_fields if name in query)
    )
