"""Users and campaigns in Django admin. Games are changed only at the table, where it can be undone."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.accounts.curators import PersonForm, set_curator
from campaigns.actions.accounts import reset_link
from campaigns.admin.words import Declined
from campaigns.models import Campaign, Membership, User
from campaigns.selectors.accounts import game_title
from campaigns.views.site import shareable
from campaigns.words import Text
from rules.text import fold

admin.site.site_header = admin.site.site_title = _("Prival")
admin.site.unregister(Group)


@admin.register(Group)
class GroupsAdmin(Declined, GroupAdmin):
    filter_horizontal = ()  # the two-list widget misleads screen readers


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(User)
class PeopleAdmin(Declined, UserAdmin):
    """For superusers only: whoever may edit users can make themselves one."""

    list_display = ("username", "reset", "first_name", "is_active", "is_superuser", "last_login")
    list_filter = ("is_active", "is_superuser", "groups")
    form = PersonForm
    readonly_fields = ("reset", "last_login", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "first_name", "reset", "last_login", "date_joined")}),
        (_("Access"), {"fields": ("is_active", "is_staff", "is_superuser", "curator")}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(stands_in=None)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return isinstance(request.user, User) and request.user.is_superuser

    has_add_permission = has_change_permission = has_view_permission

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # the journal names its authors; an account is switched off instead

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        """Admins cannot lock themselves out, so a site always has one."""
        own = ("is_active", "is_staff", "is_superuser") if obj == request.user else ()
        return (*self.readonly_fields, *own)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "curator" in form.changed_data:
            set_curator(form.instance, form.cleaned_data["curator"])

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(folded__contains=fold(search_term)), repeats

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_view)
        return [path("<int:user_id>/reset-link/", view, name="reset_link"), *super().get_urls()]

    @admin.display(description=_("Forgotten password"))
    def reset(self, user: User) -> str:
        if not user.is_active:
            return self.get_empty_value_display()
        address = reverse("admin:reset_link", args=[user.pk])
        return format_html('<a href="{}">{}</a>', address, _("Get a reset link"))

    def reset_view(self, request: HttpRequest, user_id: int) -> HttpResponse:
        """Nothing is stored: the link is a signature over the user's present password and last login."""
        if not self.has_change_permission(request):
            raise Http404
        person = get_object_or_404(User, pk=user_id, is_active=True)
        address, expires = reset_link(person)
        context = {"person": person, "link": shareable(request, address), "expires": expires}
        return render(request, "accounts/reset_link.html", context)


class MemberInline(ReadOnly, admin.TabularInline):
    model = Membership
    fields = ("user", "role")
    verbose_name_plural = _("Members")


@admin.register(Campaign)
class CampaignAdmin(ReadOnly, Declined):
    list_display = fields = ("name", "game", "slug")
    inlines = (MemberInline,)
    view_on_site = False  # being the site's admin opens no campaign

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).exclude(revision=None)  # still being imported

    @admin.display(description=_("Game"))
    def game(self, campaign: Campaign) -> Text:
        return game_title(campaign.system)
