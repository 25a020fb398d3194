"""Django's admin puts a model's name into its sentences as it is, while Russian declines it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import translation
from django.utils.translation import gettext_noop, pgettext_lazy

# A name that differs as the object of a verb, by its English form.
_OBJECTS = {
    "user": pgettext_lazy("accusative", "user"),
    "group": pgettext_lazy("accusative", "group"),
    "campaign": pgettext_lazy("accusative", "campaign"),
    "Horror encounter": pgettext_lazy("accusative", "Horror encounter"),
    "Horror foe": pgettext_lazy("accusative", "Horror foe"),
    "Horror trauma": pgettext_lazy("accusative", "Horror trauma"),
    "Zone anomaly": pgettext_lazy("accusative", "Zone anomaly"),
    "Zone encounter": pgettext_lazy("accusative", "Zone encounter"),
    "Zone mutation": pgettext_lazy("accusative", "Zone mutation"),
}

# Django's own sentences, which our catalogue words so that they fit a name of any gender.
_REWORDED = (
    gettext_noop("The {name} “{obj}” was added successfully."),
    gettext_noop("The {name} “{obj}” was added successfully. You may add another {name} below."),
    gettext_noop("The {name} “{obj}” was changed successfully."),
    gettext_noop("The {name} “{obj}” was changed successfully. You may edit it again below."),
    gettext_noop("The {name} “{obj}” was changed successfully. You may add another {name} below."),
    gettext_noop("The %(name)s “%(obj)s” was deleted successfully."),
    gettext_noop("Delete selected %(verbose_name_plural)s"),
    gettext_noop("Successfully deleted %(count)d %(items)s."),
    gettext_noop(
        "Are you sure you want to delete the selected %(objects_name)s? "
        "All of the following objects and their related items will be deleted:"
    ),
)


class Declined(admin.ModelAdmin):
    """Every model's admin derives from it."""

    def accusative(self) -> str:
        with translation.override("en"):
            english = str(self.opts.verbose_name)
        name = str(_OBJECTS.get(english, self.opts.verbose_name))
        return name[0].lower() + name[1:] if translation.get_language() == "ru" else name

    def _declined(self, response: HttpResponse) -> HttpResponse:
        if isinstance(response, TemplateResponse) and (context := response.context_data):
            for key in context.keys() & {"title", "object_name"}:
                context[key] = str(context[key]).replace(str(self.opts.verbose_name), self.accusative(), 1)
        return response

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return self._declined(super().changelist_view(request, extra_context))

    def render_change_form(self, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._declined(super().render_change_form(*args, **kwargs))

    def render_delete_form(self, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._declined(super().render_delete_form(*args, **kwargs))
