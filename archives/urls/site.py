from django.contrib import admin
from django.urls import path

from archives import views

urlpatterns = [
    path("campaigns/import/", views.bring_campaign, name="import-campaign"),
    path("campaigns/restore/", views.restore_campaign, name="restore-campaign"),
    path("admin/backups/", admin.site.admin_view(views.backups), name="backups"),
]
