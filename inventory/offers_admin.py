"""The page on which a curator reads and takes what GMs offer. It names no campaign and no person."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.admin.words import Declined
from campaigns.models.at_hand import serving
from inventory import offers
from inventory.bulk_edit import shown
from inventory.models import CatalogueRow, OwnItem


def _in_full(row: CatalogueRow) -> list[str]:
    columns: list[Any] = [*row._meta.fields, *row._meta.many_to_many]
    filled = (c for c in columns if c.editable and not c.primary_key and getattr(row, c.name))
    told = ((capfirst(c.verbose_name), shown(row, c.name)) for c in filled if c.name != "picture")
    return [f"{label}: {words}" for label, words in told if words]


def _described(own: OwnItem) -> dict[str, Any]:
    with serving(own.campaign_id):
        return {"id": own.pk, "rows": [(str(row), _in_full(row)) for row in offers.parcel(own)[::-1]]}


class OffersAdmin(Declined):
    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_offers"
        return [path("offers/", self.admin_site.admin_view(self.offers_view), name=name), *super().get_urls()]

    def offers_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        waiting = offers.waiting(self.model)
        if request.method == "POST":
            for own in waiting:
                if own.pk == request.POST.get("take"):
                    for row in offers.take(own):
                        self.log_addition(request, row, _("Offered by a GM."))
                    self.message_user(request, _("Now in the shared tables: %(what)s") % {"what": own})
            return redirect(request.path)
        context = {
            **self.admin_site.each_context(request),
            "title": _("Offered by GMs"),
            "opts": self.opts,
            "offers": [_described(own) for own in waiting],
        }
        return TemplateResponse(request, "admin/catalogue/offers.html", context)
