"""The plan as HTML. The table is fetched after every action, and the plan changes with few of them."""

from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from story.sessions.plan import chapters
from story.sessions.selectors import open_session


@remembered_as_is
def plan_panel(viewer: Viewer) -> Markup:
    context = {"slug": viewer.campaign.slug, "session": open_session(viewer), "chapters": chapters(viewer)}
    return Markup(render_to_string("sessions/plan.html", context))
