from django.core.management.base import CommandError

from campaigns.models import Membership, Role
from campaigns.viewer import Viewer, viewer_for


def gm_of(slug: str) -> Viewer:
    gm = Membership.objects.filter(campaign__slug=slug, campaign__deleted=None, role=Role.GM).first()
    if gm is None:
        raise CommandError(f"There is no campaign '{slug}'.")
    return viewer_for(gm.user, slug)
