"""Horror's items, as the shared code asks for them."""

from collections.abc import Mapping

from inventory.game import InventoryGame
from inventory.horror import item_form, items, spreadsheet_words
from inventory.horror.models import HorrorItem
from inventory.horror.modifiers import describe
from inventory.models.catalogue import Spec


class HorrorInventory(InventoryGame):
    system = "horror"
    catalogue = HorrorItem
    form_columns = item_form.COLUMNS
    header_words = spreadsheet_words.HEADERS
    value_words = spreadsheet_words.VALUES

    def stacks(self, spec: Spec) -> bool:
        return items.stacks(spec)

    def summary(self, spec: Spec) -> list[str]:
        return items.summary(spec)

    def describe(self, modifiers: Mapping[str, int]) -> list[str]:
        return describe(modifiers)
