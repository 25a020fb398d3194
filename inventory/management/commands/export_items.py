from inventory.game import GAMES
from inventory.spreadsheets.commands import ExportCommand


class Command(ExportCommand):
    help = "Print the item catalogue as CSV, or save it as CSV or XLSX."
    tables = {game.system: game.catalogue for game in GAMES}
