from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import counted, word
from inventory.models import Item
from inventory.models.catalogue import name_of
from inventory.selectors import on_offer
from rules.text import fold
from rules.trade import MOST_MONEY
from scenes.models import Cache


class CacheForm(forms.Form):
    label = forms.CharField(
        label=_("What it looks like"), max_length=120, help_text=_("Such as “Writing desk”.")
    )
    hidden = forms.BooleanField(label=_("Hidden until a search finds it"), required=False)
    money = forms.IntegerField(label=_("Money"), min_value=0, max_value=MOST_MONEY, required=False)

    def __init__(self, viewer: Viewer, data: Any, cache: Cache | None) -> None:
        super().__init__(data, initial={**cache.as_row(), "money": cache.money or None} if cache else {})
        if inside := rows_of(Item, container_id=cache.container_id).all() if cache else ():
            self.fields["without"] = forms.MultipleChoiceField(
                label=_("Inside; tick to take out"),
                choices=[(item.pk, counted(item.name, item.quantity)) for item in inside],
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
        names = sorted(
            ((s["key"], str(word(name_of(s)))) for s in on_offer(viewer)), key=lambda pair: fold(pair[1])
        )
        self.fields["item"] = forms.ChoiceField(
            label=_("Add an item"), choices=[("", "—"), *names], required=False
        )
        self.fields["quantity"] = forms.IntegerField(
            label=_("How many"), min_value=1, max_value=10_000, required=False
        )
