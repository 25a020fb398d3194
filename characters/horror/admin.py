from django.contrib import admin

from characters.horror.models import HorrorAbility, HorrorBodyPart, HorrorFoe, HorrorSymptom, HorrorTraumaKind
from inventory.catalogue_admin import CatalogueAdmin

admin.site.register([HorrorAbility, HorrorBodyPart, HorrorFoe, HorrorSymptom, HorrorTraumaKind], CatalogueAdmin)
