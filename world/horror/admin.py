from django.contrib import admin

from world.horror.models import HorrorEncounter, HorrorVehicle
from world.map.admin import EncounterAdmin, VehicleAdmin

admin.site.register(HorrorEncounter, EncounterAdmin)
admin.site.register(HorrorVehicle, VehicleAdmin)
