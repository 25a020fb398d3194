from inventory.game import GAMES
from inventory.spreadsheets.commands import ImportCommand


class Command(ImportCommand):
    help = "Add and update catalogue items from a CSV or XLSX file."
    tables = {game.system: game.catalogue for game in GAMES}
