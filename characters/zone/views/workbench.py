"""The dialogs for repairing and converting."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from campaigns.words import listed, phrase, signed, word
from characters.actions.access import item_of
from characters.zone.actions import fitting, upkeep
from characters.zone.actions.gear import mechanism_of
from characters.zone.forms.workbench import ConvertForm, RepairForm
from characters.zone.selectors import zone_figure
from inventory.models.catalogue import name_of
from rules.zone.checks import check_modifier, needed_for, percent
from rules.zone.terms import Difficulty, Skill
from rules.zone.upkeep import repaired_by_hand


@campaign_view("GET", "POST")
def repair(
    request: HttpRequest, viewer: Viewer, character_id: str, item_id: str, part: str = ""
) -> HttpResponse:
    figure, settings = zone_figure(viewer, character_id), viewer.settings
    thing = mechanism_of(figure, item_id, part)
    modifier = check_modifier(figure.body, Skill.REPAIR).total
    by_hand = phrase(
        _("Repair check (%(chance)s%%): %(gain)s on a success, %(loss)s on a failure"),
        chance=percent(modifier, needed_for(Difficulty.NORMAL, settings), settings),
        gain=signed(repaired_by_hand(thing.gear, True, settings)),
        loss=signed(repaired_by_hand(thing.gear, False, settings)),
    )
    kits = [
        (pk, listed([kit.name, signed(kit.repairs)], ": ")) for pk, kit in figure.gear.items() if kit.repairs
    ]
    form = RepairForm(viewer, posted(request), initial={"kit": ""})
    form.set_choices("kit", [("", by_hand), *kits])
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: upkeep.repair(
            intent, character_id=character_id, item_id=item_id, kit_id=form.cleaned_data["kit"], part=part
        ),
        title=listed([thing.gear.name, f"{thing.left or 0}/{thing.gear.resource}"], " · "),
        button=_("Mend"),
    )


@campaign_view("GET", "POST")
def convert(request: HttpRequest, viewer: Viewer, character_id: str, item_id: str) -> HttpResponse:
    weapon = item_of(zone_figure(viewer, character_id), item_id)
    rows = fitting.conversions(viewer, weapon)
    if not rows:
        raise Refusal(_("The catalogue lists nothing that this weapon converts to."))
    form = ConvertForm(posted(request), [(spec["key"], word(name_of(spec))) for spec in rows])
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: fitting.convert(
            intent, character_id=character_id, item_id=item_id, key=form.cleaned_data["key"]
        ),
        title=str(weapon),
        button=_("Convert"),
        context={"intro": _("Converting a weapon takes a parts kit.")},
    )
