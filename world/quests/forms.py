from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.selectors import party_of
from rules.trade import MAX_ATTITUDE, MOST_MONEY
from world.factions.selectors import parties
from world.forms import FoldedForm, named, optional_row, party_field
from world.game import game_of
from world.models import Quest
from world.selectors.places import known_places
from world.selectors.traders import currencies


class QuestForm(FoldedForm):
    """An old quest's status has buttons of its own, so that editing never takes a change of it back."""

    def __init__(self, viewer: Viewer, data: Any, quest: Quest) -> None:
        super().__init__(data, initial=vars(quest))
        self.add_columns(Quest, "name", *(() if quest.name else ("status",)), "giver")
        self.fields["giver"].widget.attrs |= {"list": "givers", "autocomplete": "off"}
        self.fields["giver"].help_text = _(
            "One of the people, or a faction. A new name becomes a new person."
        )
        self.fields["place_id"] = optional_row(_("Where"), known_places(viewer))
        self.add_columns(Quest, "text", "notes", *(("hidden",) if quest.is_closed else ()))


class RewardForm(FoldedForm):
    def __init__(self, viewer: Viewer, data: Any, quest: Quest) -> None:
        super().__init__(data, initial={**vars(quest), **quest.growth, **quest.standings})
        self.fields["money"] = forms.IntegerField(
            label=_("Money"), min_value=0, max_value=MOST_MONEY, required=False
        )
        self.growth = growth.fields() if (growth := game_of(viewer).growth) else {}
        self.fields.update(self.growth)
        if local := currencies(viewer.campaign):
            self.fields["currency_id"] = optional_row(_("Currency"), local, _("Ordinary money"))
        self.parties = parties(viewer)
        for pk, party in self.parties.items():
            self.fields[pk] = forms.IntegerField(
                label=phrase(_("Standing: %(name)s"), name=party),
                min_value=-2 * MAX_ATTITUDE,
                max_value=2 * MAX_ATTITUDE,
                required=False,
            )
        self.add_columns(Quest, "secret_reward")
        lists = [name for name, field in self.growth.items() if isinstance(field, forms.MultipleChoiceField)]
        self.folded = (*self.parties, *lists)

    def columns(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "money": data["money"] or 0,
            "currency_id": data.get("currency_id"),
            "secret_reward": data["secret_reward"],
            "growth": {name: data[name] for name in self.growth if data[name]},
            "standings": {pk: data[pk] for pk in self.parties if data[pk]},
        }


class PayForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, quest: Quest) -> None:
        super().__init__(data)
        self.fields["characters"] = party_field(viewer)
        if quest.money:
            self.fields["share"] = forms.BooleanField(
                label=_("Share the money; otherwise each gets the whole sum"), initial=True, required=False
            )
        if quest.items:
            people = [*named(party_of(viewer)), ("", _("To each"))]
            self.fields["items_to"] = forms.ChoiceField(
                label=_("Who gets the items"), choices=people, initial=people[0][0], required=False
            )
