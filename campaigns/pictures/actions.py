"""A campaign's own picture. Like its name, it is outside undo."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from campaigns.actions.members import announce, lock
from campaigns.engine import Refusal
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer


@transaction.atomic
def set_campaign_picture(viewer: Viewer, *, picture: str) -> Done[None]:
    viewer, number = lock(viewer)
    viewer.require_gm()
    if picture == viewer.campaign.picture:
        raise Refusal(_("Choose a picture."), "picture")
    viewer.campaign.picture = picture
    viewer.campaign.save(update_fields=["picture"])
    told = _("The campaign has a new picture") if picture else _("The campaign's picture is taken away")
    return announce(viewer, number, "campaigns.set_picture", told)
