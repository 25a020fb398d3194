"""What a scene offers by way of throws and light."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.pages.addresses import url
from campaigns.viewer import Viewer
from characters.figure import Figure
from rules.scenes.light import Daylight
from scenes.sight.view import View
from scenes.table.offers import Offer


def for_the_actor(viewer: Viewer, view: View, figure: Figure) -> Iterator[Offer]:
    if figure.is_down:
        return
    slug, lights = viewer.campaign.slug, figure.lights
    if burning := [light for light in lights if light.lit]:
        yield Offer(
            _("Put out the light"),
            url("put-out-item", slug, figure.pk, burning[0].item.pk),
            icon="light-bulb",
        )
    elif lights and view.stage.scene.daylight != Daylight.DAY:
        address = url("light-item", slug, figure.pk, lights[0].item.pk)
        yield Offer(_("Make light"), address, icon="light-bulb")
    yield Offer(_("Throw something"), url("throw", slug, figure.pk), "aim-get", "arrow-up-right")
