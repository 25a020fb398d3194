"""Feeling for what cannot be seen: bolts, detectors and dosimeters."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from campaigns.words.amounts import in_cells
from characters.actions.access import take_action
from characters.figure import Figure
from characters.zone.actions.access import zone_to_change
from characters.zone.figure import ZoneFigure
from inventory.models import Carrying, Item
from rules.protocol import Effort
from rules.scenes.areas import Area, area_of, bit, holds, packed, unpacked
from rules.scenes.hazards import nearest_within, path_of_bolt
from scenes.hazards.kinds import name_of
from scenes.hazards.meeting import knowing, reveal
from scenes.hazards.selectors import hazards_on
from scenes.models import Bolt
from scenes.play.walking import require_leave_to_move, view_under
from scenes.sight.onlookers import onlookers
from scenes.sight.stage import Mark, Stage, joined
from scenes.sight.view import View
from scenes.table.offers import Offer

ANOMALY = "anomaly"
_SENSES = (("detects_anomalies", ANOMALY, "signal"), ("detects_radiation", "hot_spot", "sun"))


def _covered(stage: Stage, kind: str) -> Area:
    return joined(mark.cells for mark in stage.marks if mark.kind == kind)


def bolts_in(scene_id: str) -> Iterator[Mark]:
    bolts = sorted(rows_of(Bolt, scene_id=scene_id).all(), key=lambda bolt: bolt.character_id)
    if trail := joined(unpacked(bolt.trail) for bolt in bolts):
        yield Mark(f"{scene_id}-trail", "trail", trail, _("Bolts have flown here unharmed"), True)
    for bolt in bolts:
        yield Mark(bolt.pk, "bolt", bit(bolt.cell), _("A bolt"), True)


@action("zone.throw_bolt")
def throw_bolt(act: Act, *, character_id: str, x: int, y: int) -> None:
    """Towards that cell, as far as it flies. Bolts are not counted."""
    figure = zone_to_change(act, character_id)
    view = view_under(act, figure)
    stage, start = view.stage, view.pieces[figure.pk].cell
    if not act.settings.bolt_cells:
        raise Refusal(_("Bolts are not thrown in this campaign."))
    if (x, y) not in view.terrain or (x, y) == start:
        raise Refusal(_("Pick another cell of the grid to throw it at."))
    require_leave_to_move(act, view, figure)
    take_action(act, figure, Effort.MINOR)
    anomalies = _covered(stage, ANOMALY)
    path = path_of_bolt(stage.terrain, start, (x, y), act.settings.bolt_cells, anomalies)
    end, here = path[-1], stage.scene.id
    bolt = rows_of(Bolt, scene_id=here).first(character_id=figure.pk)
    bolt = bolt or Bolt(scene_id=here, character=figure.character)
    bolt.x, bolt.y = end
    bolt.trail = packed((unpacked(bolt.trail) | area_of(path)) & ~anomalies)
    bolt.save()
    struck = [hazard for hazard in hazards_on(stage, bit(end)) if hazard.spec["type"] == ANOMALY]
    for hazard in struck:
        reveal(hazard)
    now = onlookers(act.campaign.pk)
    watching = now.who(here, lambda each: holds(each.visible, end)) | figure.character.keepers
    named = watching & now.seeing(figure.pk) | figure.character.keepers
    act.say(phrase(_("%(who)s throws a bolt"), who=figure), named)
    act.say(_("A bolt flies by"), now.others(watching, named))
    for hazard in struck:
        text = phrase(_("The bolt sets it off: %(what)s"), what=name_of(hazard))
        act.say(text, watching & knowing(act, hazard) | figure.character.keepers, tone="warn")
    if not struck:
        act.say(_("It falls, and nothing stirs"), watching)


def _reading(cells: int | None, exact: bool) -> Text:
    if cells is None:
        return _("silent")
    if not exact:
        return _("crackling")
    if not cells:
        return _("off the scale")
    return in_cells(cells)


def _is_reading(item: Item) -> bool:
    senses = any(column in item.spec for column, *_rest in _SENSES)
    return senses and item.place != Carrying.CARRIED and not item.unidentified


def readings(view: View, figure: ZoneFigure) -> Iterator[Offer]:
    """The one thing that a player learns of hidden hazards: it is what the instrument is for."""
    cell, exact = view.pieces[figure.pk].cell, figure.settings.detectors_tell_distance
    ready = figure.items_where(_is_reading)
    for column, kind, icon in _SENSES:
        instruments = [item for item in ready if column in item.spec]
        if best := max(instruments, key=lambda item: item.spec[column], default=None):
            cells = nearest_within(_covered(view.stage, kind), cell, best.spec[column])
            label = listed(
                [_("Detector") if kind == ANOMALY else _("Dosimeter"), _reading(cells, exact)], ": "
            )
            yield Offer(label, icon=icon, primary=cells is not None)


def offers_for(viewer: Viewer, view: View, figure: Figure) -> Iterator[Offer]:
    if isinstance(figure, ZoneFigure) and view.stage.scene.has_grid and figure.pk in view.pieces:
        yield from readings(view, figure)
        if figure.settings.bolt_cells and view.pieces[figure.pk].in_party and not figure.is_down:
            address = viewer.address("zone-throw-bolt", figure.pk)
            yield Offer(_("Throw a bolt"), address, "aim-post", "wrench")
