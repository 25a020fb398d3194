from campaigns.games import game_modules
from inventory.spreadsheets.commands import ExportCommand


class Command(ExportCommand):
    help = "Print the item catalogue as CSV, or save it as CSV or XLSX."
    tables = {system: items.CATALOGUE for system, items in game_modules("inventory", "items").items()}
