from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters.horror.models import HorrorFoe
from characters.selectors import figures_among
from combat.horror.phantoms import actions
from scenes.preparing.tools import cells_in
from scenes.selectors import view_for, view_round


class PhantomForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, party: tuple[str, ...], chosen: str) -> None:
        super().__init__(data)
        self.creatures = {row.key: row for row in sorted(HorrorFoe.objects.all(), key=str)}
        self.fields["character_ids"] = forms.MultipleChoiceField(
            label=_("Who sees it"),
            choices=[(figure.pk, str(figure)) for figure in figures_among(viewer, party)],
            initial=[chosen],
            widget=forms.CheckboxSelectMultiple,
        )
        choices = [(key, str(row)) for key, row in self.creatures.items()]
        self.fields["creature"] = forms.ChoiceField(label=_("What they see"), choices=choices)


@campaign_view("GET", "POST", gm_only=True)
def conjure(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """`?for=` a character, or on `?cells=` of `?scene=`."""
    chosen = request.GET.get("for", "")
    view = view_round(viewer, chosen) or view_for(viewer, request.GET.get("scene", ""))
    form = PhantomForm(viewer, posted(request), view.stage.party if view else (), chosen)
    cell = next(map(list, cells_in(request.GET.get("cells", ""))), None)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.conjure(
            intent,
            character_ids=form.cleaned_data["character_ids"],
            creature=form.creatures[form.cleaned_data["creature"]].spec(),
            cell=cell,
        ),
        title=_("A phantom"),
        button=_("Show a phantom"),
        context={
            "intro": _(
                "They cannot tell it from a real one. It harms nobody, and an attack on it dispels it."
            )
        },
    )
