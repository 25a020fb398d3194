import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.forms.items import MOST_ITEMS
from inventory.selectors import rules_for
from rules.trade import MOST_MONEY
from world.forms import FoldedForm, named, optional_row, party_field, ticks
from world.models import Currency, Trader
from world.selectors.places import known_factions, known_places
from world.selectors.traders import currencies, currency_of
from world.trade.lots import lots_of
from world.trade.money import balance, local_money
from world.trade.swapping import BASE, partners

_ROW = re.compile(r"(buy|sell|lot)-([0-9a-f]{16})(?:-([0-9]{1,30}(?:/[1-9][0-9]{0,29})?))?")


def _whole(label: Any, most: int = MOST_MONEY, least: int = 0, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


class TraderForm(FoldedForm):
    folded = ("currency_id", "cash", "restock_days", "text", "notes")

    def __init__(self, viewer: Viewer, data: Any, trader: Trader) -> None:
        super().__init__(data, initial=vars(trader))
        self.add_columns(Trader, "name")
        self.fields["place_id"] = optional_row(_("Where"), known_places(viewer), _("Anywhere"))
        self.fields["faction_id"] = optional_row(_("Faction"), known_factions(viewer))
        self.fields["currency_id"] = optional_row(
            _("Currency"), currencies(viewer.campaign), _("That of the place")
        )
        # The sums are left blank, so that saving a form opened before a sale does not take the sale back.
        currency = currency_of(trader) if trader.container_id else None
        for name, label, held in (
            ("purse", _("Purse now"), currency),
            ("cash", _("Ordinary money to exchange"), None),
        ):
            now = balance(viewer, trader, held) if trader.container_id else ""
            self.fields[name] = _whole(label, required=False, widget=forms.NumberInput({"placeholder": now}))
        self.add_columns(Trader, "usual_purse", "attitude", "restock_days", "text", "notes", "hidden")
        self.fields["usual_purse"].help_text = _("With an empty purse, a trader can only barter.")
        self.is_new = not trader.container_id

    def clean(self) -> dict[str, Any]:
        """A new trader opens with a full purse, unless told otherwise."""
        data = self.cleaned_data
        if self.is_new and data.get("purse") is None and data.get("cash") is None:
            data["purse"] = data.get("usual_purse")
        return data


class FillForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        columns: dict[str, Any] = {
            c.name: c for c in rules_for(viewer.campaign.system).catalogue._meta.fields
        }
        self.fields["kinds"] = ticks(_("What to stock"), columns["kind"].choices)
        if "quality" in columns:
            self.fields["quality"] = forms.TypedChoiceField(
                label=_("Quality up to"), choices=columns["quality"].choices, coerce=int, initial=3
            )
        self.fields["packs"] = _whole(_("Packs of each supply"), 100, 1, initial=3)


class ShelfForm(forms.Form):
    quantity = _whole(_("In stock"), MOST_ITEMS)
    usual = _whole(_("After restocking"), MOST_ITEMS)


class CurrencyForm(FoldedForm):
    def __init__(self, viewer: Viewer, data: Any, currency: Currency) -> None:
        super().__init__(data, initial={**vars(currency), "rate": currency.worth})
        self.add_columns(Currency, "name")
        self.fields["rate"] = forms.DecimalField(
            label=_("One is worth, in ordinary money"),
            min_value=Decimal("0.01"),
            max_value=1_000_000,
            decimal_places=2,
        )
        self.fields["places"] = ticks(_("Where traders use it"), named(known_places(viewer)), required=False)


class GrantForm(forms.Form):
    amount = _whole(_("To each"), least=-MOST_MONEY, help_text=_("A negative sum is taken away."))

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.fields["characters"] = party_field(viewer)


class ExchangeForm(forms.Form):
    way = forms.TypedChoiceField(
        label=_("Exchange of money"),
        choices=[(1, _("Buy it")), (-1, _("Sell it"))],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
    )
    amount = _whole(_("Quantity"), least=1)


class RowsForm(forms.Form):
    """A count for each lot, in a field named `<side>-<lot>[-<price shown>]`."""

    def _rows(self) -> list[tuple[re.Match[str], str]]:
        typed = ((_ROW.fullmatch(name), self.data[name].strip()) for name in self.data)
        return [(match, text) for match, text in typed if match and text]

    def typed(self, side: str) -> dict[str, str]:
        return {match[2]: text for match, text in self._rows() if match[1] == side}

    def basket(self, side: str) -> dict[str, list[int | str]]:
        rows = [(match, int(text)) for match, text in self._rows() if match[1] == side]
        return {match[2]: [count, match[3] or "0"] for match, count in rows if count}

    def clean(self) -> None:
        if not all(re.fullmatch(r"[0-9]{1,9}", text) for _match, text in self._rows()):
            raise forms.ValidationError(_("A quantity is a whole number, 0 or more."))


class BasketForm(RowsForm):
    stamp = forms.CharField(required=False)
    settle_for = _whole(_("Money"), required=False)


class OfferForm(RowsForm):
    def __init__(self, viewer: Viewer, data: Any, figure: Figure, offer: dict[str, Any]) -> None:
        super().__init__(data, initial=offer.get("money"))
        purses: list[tuple[str, object, int]] = [(BASE, _("Money"), balance(viewer, figure, None))]
        purses += [(each.pk, each.name, amount) for each, amount in local_money(figure.character)]
        for key, label, amount in purses:
            self.fields[key] = _whole(f"{label} ({amount})", amount, required=False)
        counts = self.typed("lot") if self.is_bound else offer.get("lots", {})
        self.lots = [(lot, counts.get(key, "")) for key, lot in lots_of(figure.items).items()]


class PartnerForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, character_id: str) -> None:
        super().__init__(data)
        people = named(partners(viewer, character_id))
        self.fields["partner"] = forms.ChoiceField(
            label=_("With whom"), choices=people, widget=forms.RadioSelect, initial=people and people[0][0]
        )
