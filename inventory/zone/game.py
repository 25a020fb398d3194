"""Zone's items, as the shared code asks for them."""

from inventory.game import InventoryGame
from inventory.models.catalogue import Spec
from inventory.zone import item_form, items, spreadsheet_words
from inventory.zone.models import ZoneItem


class ZoneInventory(InventoryGame):
    system = "zone"
    catalogue = ZoneItem
    form_columns = item_form.COLUMNS
    header_words = spreadsheet_words.HEADERS
    value_words = spreadsheet_words.VALUES

    def stacks(self, spec: Spec) -> bool:
        return items.stacks(spec)

    def summary(self, spec: Spec) -> list[str]:
        return items.summary(spec)
