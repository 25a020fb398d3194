"""For admin's pages: where GMs' offers wait."""

from django import template
from django.urls import reverse

from campaigns.models import User
from inventory.models import OwnItem
from inventory.models.catalogue import catalogue_tables
from inventory.offers import waiting

register = template.Library()


@register.simple_tag
def offers_waiting(user: User) -> list[tuple[object, int, str]]:
    """The name, count and address for each table that has any, and that this user may add to."""
    sections = set(OwnItem.objects.filter(offered=True).values_list("section", flat=True))
    found: list[tuple[object, int, str]] = []
    for table in catalogue_tables():
        app, name = table._meta.app_label, table._meta.model_name
        if table.section in sections and user.has_perm(f"{app}.add_{name}") and (rows := waiting(table)):
            found.append((table._meta.verbose_name_plural, len(rows), reverse(f"admin:{app}_{name}_offers")))
    return found
