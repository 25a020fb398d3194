"""Import with a preview, and export, on a catalogue table's admin pages."""

from typing import Any, cast

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.admin.options import IncorrectLookupParameters, get_content_type_for_model
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, re_path
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.admin.words import Declined
from campaigns.models import User
from inventory.spreadsheets import files, limits
from inventory.spreadsheets.cells import Unreadable
from inventory.spreadsheets.plans import BATCH, Plan, carry_out, plan_import
from inventory.spreadsheets.tables import Table
from inventory.spreadsheets.uploads import UploadForm


class SpreadsheetAdmin(Declined):
    change_list_template = "admin/spreadsheets/change_list.html"

    def get_urls(self) -> list[URLPattern]:
        guard, name = self.admin_site.admin_view, f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            path("import/", guard(self.import_view), name=f"{name}_import"),
            re_path(r"^export\.(?P<extension>csv|xlsx)$", guard(self.export_view), name=f"{name}_export"),
            *super().get_urls(),
        ]

    def _list_page(self) -> HttpResponse:
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        """The rows that the list's search and filters leave."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            shown = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            return self._list_page()
        rows = Table(self.model).exported(set(shown.values_list("pk", flat=True)))
        data = files.write(rows, extension, russian_excel=get_language() == "ru")
        return files.download(data, str(self.opts.verbose_name_plural), extension)

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        form = UploadForm(request)
        context: dict[str, Any] = {
            **self.admin_site.each_context(request),
            "title": _("Import: %(table)s") % {"table": self.opts.verbose_name_plural},
            "opts": self.opts,
            "form": form,
            "megabytes": limits.MOST_BYTES // limits.MEGABYTE,
            "rows": limits.MOST_ROWS,
        }
        if form.is_valid():
            try:
                plan = plan_import(self.model, form.cleaned_data["data"])
            except Unreadable as error:
                form.add_error("file", str(error))
            else:
                if not plan.errors and request.POST.get("seen") == plan.fingerprint():
                    self._import(request, plan)
                    return self._list_page()
                context |= plan.preview() | {"ticket": form.hold(), "outdated": "seen" in request.POST}
        return TemplateResponse(request, "admin/spreadsheets/import.html", context)

    def _import(self, request: HttpRequest, plan: Plan) -> None:
        kind, source = get_content_type_for_model(self.model), _("Imported from a file.")
        with transaction.atomic():
            carry_out(plan)
            history = [
                LogEntry(
                    user=cast(User, request.user),
                    content_type=kind,
                    object_id=str(change.row.pk),
                    object_repr=str(change.row),
                    action_flag=CHANGE if change.before else ADDITION,
                    change_message=f"{source} {'; '.join(plan.describe(change))}"
                    if change.before
                    else source,
                )
                for change in (*plan.added, *plan.changed)
            ]
            LogEntry.objects.bulk_create(history, BATCH)
        self.message_user(request, f"{source} {plan.summary()}")
