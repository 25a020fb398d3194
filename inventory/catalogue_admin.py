"""What the admin pages of all catalogue tables share."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from inventory.selectors import matching

NAMES = (("name_ru", "name_en"), "description_ru", "description_en")


class CatalogueAdmin(admin.ModelAdmin):
    search_fields = ["folded"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return matching(queryset, search_term), False
