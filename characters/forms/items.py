"""Forms for adding things and passing them about."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from characters.actions import handing, items
from inventory.models import Container, Item
from inventory.selectors import rules_for
from rules.text import fold
from rules.trade import MOST_MONEY

MOST_ITEMS = 1_000_000
APART = "apart"
_MOVES: dict[str, Callable[..., Done[None]]] = {
    APART: handing.split_stack,
    Container.Kind.STASH: handing.stash_item,
    Container.Kind.GROUND: items.drop_item,
}


def quantity_field(most: int = MOST_ITEMS, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=_("Quantity"), min_value=1, max_value=most, **options)


def _people(viewer: Viewer, giver_id: str) -> list[tuple[str, Any]]:
    people = sorted(handing.recipients(viewer, giver_id), key=lambda c: (c.is_npc, fold(str(c))))
    return [(character.pk, str(character)) for character in people]


def _destination(choices: list[tuple[str, Any]], initial: str = "") -> forms.ChoiceField:
    first = choices[0][0] if choices else None
    return forms.ChoiceField(
        label=_("To whom or where"), choices=choices, widget=forms.RadioSelect, initial=initial or first
    )


class AddItemForm(forms.Form):
    item = forms.CharField(max_length=60, error_messages={"required": _("Choose an item.")})
    quantity = quantity_field(10_000, required=False)
    known = forms.BooleanField(label=_("Artefacts come identified"), required=False)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        if not (viewer.is_gm and rules_for(viewer.campaign.system).catalogue.secret_kinds):
            del self.fields["known"]


class MoveForm(forms.Form):
    """To another character, the party's stash, the ground, or a stack of its own."""

    def __init__(self, viewer: Viewer, data: Any, giver_id: str, item: Item, *, apart: bool) -> None:
        super().__init__(data)
        places: list[tuple[str, Any]] = [
            (Container.Kind.STASH, _("The party's stash")),
            (Container.Kind.GROUND, _("On the ground")),
        ]
        # Kept when bound: the stack may have shrunk to one since the form was opened.
        if item.quantity > 1 or self.is_bound:
            places.append((APART, _("A separate stack")))
            initial = item.quantity // 2 if apart else item.quantity
            self.fields["quantity"] = quantity_field(initial=initial, required=False)
        self.fields["to"] = _destination(_people(viewer, giver_id) + places, APART if apart else "")
        self.giver_id, self.item = giver_id, item

    def send(self, intent: Intent) -> Done[None]:
        to, quantity = self.cleaned_data["to"], self.cleaned_data["quantity"]
        run = _MOVES.get(to, partial(handing.give_item, target_id=to))
        return run(intent, character_id=self.giver_id, item_id=self.item.pk, quantity=quantity)


class MoneyForm(forms.Form):
    amount = forms.IntegerField(label=_("Money"), min_value=1, max_value=MOST_MONEY)


class GiveMoneyForm(MoneyForm):
    def __init__(self, viewer: Viewer, data: Any, giver_id: str) -> None:
        super().__init__(data)
        self.fields["to"] = _destination(_people(viewer, giver_id))


class PartForm(forms.Form):
    quantity = quantity_field(MOST_MONEY)
