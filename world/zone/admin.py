from django.contrib import admin

from inventory.catalogue_admin import CatalogueAdmin
from world.zone.models import ZoneAnomaly

admin.site.register(ZoneAnomaly, CatalogueAdmin)
