from django.contrib import admin

from characters.zone.models import ZoneCreature, ZoneTrait
from inventory.catalogue_admin import CatalogueAdmin

admin.site.register([ZoneTrait, ZoneCreature], CatalogueAdmin)
