from campaigns.games import game_modules
from inventory.spreadsheets.commands import ImportCommand


class Command(ImportCommand):
    help = "Add and update catalogue items from a CSV or XLSX file."
    tables = {system: items.CATALOGUE for system, items in game_modules("inventory", "items").items()}
