from inventory.spreadsheets.commands import ImportCommand
from world.zone.models import ZoneAnomaly


class Command(ImportCommand):
    help = "Add and update anomalies from a CSV or XLSX file."
    tables = {"zone": ZoneAnomaly}
