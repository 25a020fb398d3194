"""Describing an item of one's own, and adjusting one in play."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, show
from campaigns.words import Text, listed
from characters.actions import custom_items
from characters.forms.items import quantity_field
from characters.selectors import kept_figure
from inventory.forms import kinds_for, spec_form
from inventory.models.catalogue import ITEMS, Spec, identified, name_of
from inventory.selectors import own_items
from rules.text import fold


def write_dialog(
    request: HttpRequest,
    viewer: Viewer,
    spec: Spec,
    *,
    section: str = ITEMS,
    title: Text = "",
    hidden: bool = False,
    **arguments: str,
) -> HttpResponse:
    """The form of any section's row. `arguments` are those of `write_own_item`."""
    form = spec_form(request, viewer, spec, section)
    if viewer.is_gm and form.table.for_players is not None:
        form.fields["hidden"] = forms.BooleanField(
            label=_("Keep it back"),
            help_text=_(
                "Players do not find it in the catalogue, and no roll puts it into a stash or a shop."
            )
            if section == ITEMS
            else _("Players neither see it nor choose it, but you can give it."),
            required=False,
            initial=hidden,
        )
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: custom_items.write_own_item(
            intent, spec=form.spec(), section=section, hidden=form.cleaned_data.get("hidden"), **arguments
        ),
        title=title or listed([_("Own item"), kinds_for(viewer)[spec["kind"]]], ": "),
        button=_("Save to the campaign's catalogue") if viewer.is_gm else _("Propose to the GM"),
        template="dialogs/form.html" if section == ITEMS else "catalogue/form.html",
    )


@campaign_view("GET", "POST")
def new_item(request: HttpRequest, viewer: Viewer, character_id: str = "") -> HttpResponse:
    """First the kind, beside the proposals that wait; then that kind's form."""
    viewer.require_player()
    if character_id:
        kept_figure(viewer, character_id)
    kinds, kind = kinds_for(viewer), request.GET.get("kind", "")
    if kind in kinds:
        return write_dialog(request, viewer, {"kind": kind}, character_id=character_id)
    rows = sorted(own_items(viewer).filter(approved=False), key=lambda row: fold(str(row)))
    return show(
        request, viewer, "things/own_items.html", {"title": _("Own items"), "kinds": kinds, "rows": rows}
    )


@campaign_view("GET", "POST")
def edit_own_item(request: HttpRequest, viewer: Viewer, own_id: str) -> HttpResponse:
    row = get_object_or_404(own_items(viewer), pk=own_id)
    return write_dialog(
        request, viewer, row.spec, section=row.section, title=str(row), hidden=row.hidden, own_id=own_id
    )


@campaign_view("GET", "POST", gm_only=True)
def adjust_item(request: HttpRequest, viewer: Viewer, item_id: str) -> HttpResponse:
    item = custom_items.any_item(viewer, item_id)
    spec = identified(item.spec)
    form = spec_form(
        request,
        viewer,
        spec,
        ITEMS,
        quantity=quantity_field(initial=item.quantity),
        secret=forms.BooleanField(label=_("Unidentified"), required=False, initial=item.unidentified),
    )
    form.order_fields(["quantity", "secret"])
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: custom_items.adjust_item(
            intent,
            item_id=item_id,
            spec=form.spec(),
            quantity=form.cleaned_data["quantity"],
            known=not form.cleaned_data["secret"],
        ),
        title=listed([name_of(spec)]),
    )
