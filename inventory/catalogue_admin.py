"""What the admin pages of all catalogue tables share."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import flatten_fieldsets
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, QuerySet, TextField, Value
from django.db.models.functions import Coalesce, Lower, NullIf
from django.forms import CheckboxSelectMultiple, ModelMultipleChoiceField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from campaigns.models.tracked import new_id
from campaigns.words import Text
from inventory.bulk_edit import BulkEditForm, changes, shown, snapshot
from inventory.models import CatalogueRow
from inventory.offers_admin import OffersAdmin
from inventory.selectors import matching
from inventory.spreadsheets.admin import SpreadsheetAdmin

NAMES = (("name_ru", "name_en"), "description_ru", "description_en")


def group(title: Text | None, *fields: Any, **when: Iterable[str]) -> Any:
    """A fieldset. With `kind=[...]` or the like, it shows only while such a column has such a value."""
    return title, {
        "fields": fields,
        "classes": [f"for-{name}-{value}" for name in when for value in when[name]],
    }


def in_words(model: type[CatalogueRow], name: str) -> Any:
    """A list column for a structured field, such as modifiers."""

    @admin.display(description=getattr(model._meta.get_field(name), "verbose_name", name))
    def column(row: CatalogueRow) -> str:
        return shown(row, name)

    column.__name__ = f"{name}_in_words"
    return column


def _copy_name(name: str, language: str) -> str:
    with translation.override(language):
        return name and _("%(name)s (copy)") % {"name": name[:100]}


class _RowsField(ModelMultipleChoiceField):
    def clean(self, value: Any) -> Any:
        try:
            return super().clean(value)
        except OverflowError:  # SQLite, given an absurdly large id
            raise ValidationError(self.error_messages["invalid_list"]) from None


class _ShownName(F):
    """Sorts by the name that the reader sees. `folded` begins with the Russian one."""

    def resolve_expression(self, *args: Any, **kwargs: Any) -> Any:
        english = Coalesce(NullIf(Lower("name_en"), Value("")), self.name, output_field=TextField())
        chosen = english if translation.get_language() == "en" else F(self.name)
        return chosen.resolve_expression(*args, **kwargs)


class CatalogueAdmin(OffersAdmin, SpreadsheetAdmin):
    list_display: Any = ["title"]
    search_fields = ["folded"]
    search_help_text = _("By name, in either language.")
    actions = ["duplicate", "bulk_edit"]
    save_as = True
    save_on_top = True

    class Media:
        css = {"all": ["css/catalogue.css"]}
        js = ["js/catalogue.js"]

    @admin.display(description=_("Title"), ordering=_ShownName("folded"))
    def title(self, row: CatalogueRow) -> str:
        return str(row)

    def get_ordering(self, request: HttpRequest) -> Any:
        return [_ShownName(name).asc() if name == "folded" else name for name in self.opts.ordering or ()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return (
            super().get_queryset(request).prefetch_related(*(field.name for field in self.opts.many_to_many))
        )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Django hands the ticked ids to the database unchecked."""
        try:
            for ticked in request.POST.getlist("_selected_action"):
                self.opts.pk.clean(ticked, None)
        except ValidationError:
            raise Http404 from None
        return super().changelist_view(request, extra_context)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return matching(queryset, search_term), False

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """A column that no group names is still offered, at the end."""
        groups = list(self.fieldsets or [group(None, *NAMES)])
        placed = flatten_fieldsets(groups)
        columns = [*self.opts.fields, *self.opts.many_to_many]
        rest = [c.name for c in columns if c.editable and not c.primary_key and c.name not in placed]
        return [*groups, group(_("Properties"), *rest)] if rest else groups

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name not in self.filter_horizontal:
            kwargs["widget"] = CheckboxSelectMultiple
        return super().formfield_for_manytomany(db_field, request, form_class=_RowsField, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if change:
            columns = {field.name for field in self.opts.get_fields()}
            form.before = snapshot(
                self.model.objects.get(pk=obj.pk), (n for n in form.fields if n in columns)
            )
        super().save_model(request, obj, form, change)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """The history keeps the old values, so that a slip can be put right."""
        told = "" if add else changes(form.before, form.instance)
        return told or super().construct_change_message(request, form, formsets, add)

    @admin.action(description=_("Duplicate the selected rows"), permissions=["add"])
    def duplicate(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse | None:
        made = []
        for original in queryset:
            row = copy(original)
            row.pk, row.key, row._state.adding, row._prefetched_objects_cache = None, new_id(), True, {}
            row.name_ru, row.name_en = _copy_name(row.name_ru, "ru"), _copy_name(row.name_en, "en")
            with transaction.atomic():
                row.save()
                for relation in self.opts.many_to_many:
                    getattr(row, relation.name).set(getattr(original, relation.name).all())
                self.log_addition(request, row, _("Copied from “%(name)s”.") % {"name": original})
            made.append(row)
        self.message_user(request, _("Copies made: %(count)s.") % {"count": len(made)})
        if len(made) != 1:
            return None
        return redirect(
            reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", args=[made[0].pk])
        )

    @admin.action(description=_("Edit the selected rows together"), permissions=["change"])
    def bulk_edit(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse | None:
        form = BulkEditForm(self.model, list(queryset), request.POST if "apply" in request.POST else None)
        if form.is_valid():
            with transaction.atomic():
                for row, before in zip(form.rows, form.before, strict=True):
                    if told := changes(before, row):
                        row.save()
                        self.log_change(request, row, told)
            self.message_user(request, _("Rows edited: %(count)s.") % {"count": len(form.rows)})
            return None
        context = {
            **self.admin_site.each_context(request),
            "title": _("Edit the selected rows together"),
            "opts": self.opts,
            "form": form,
            "media": self.media,
            "selected": request.POST.getlist("_selected_action"),
            "across": request.POST.get("select_across", "0"),
        }
        return TemplateResponse(request, "admin/catalogue/bulk_edit.html", context)
