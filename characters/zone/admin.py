from django.contrib import admin

from characters.zone.models import ZoneCreature, ZoneMutation, ZoneTrait
from inventory.catalogue_admin import CatalogueAdmin

admin.site.register([ZoneTrait, ZoneCreature, ZoneMutation], CatalogueAdmin)
