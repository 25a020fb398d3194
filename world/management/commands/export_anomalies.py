from inventory.spreadsheets.commands import ExportCommand
from world.zone.models import ZoneAnomaly


class Command(ExportCommand):
    help = "Print the table of anomalies as CSV, or save it as CSV or XLSX."
    tables = {"zone": ZoneAnomaly}
