"""The GM's handouts at the table, as HTML that changes only with the notes."""

from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from story.showing.selectors import handouts


@remembered_as_is
def handouts_at_hand(viewer: Viewer) -> Markup:
    context = {"slug": viewer.campaign.slug, "handouts": handouts(viewer)}
    return Markup(render_to_string("showing/handouts.html", context))
