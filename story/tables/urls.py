from django.urls import include, path

from story.tables import views

_tables = [
    path("", views.tables, name="tables"),
    path("new/", views.edit, name="new-table"),
    path("pick/", views.pick, name="pick-table"),
    path("at/<slug:area_id>/", views.settle, name="area-table"),
    path("<slug:table_id>/", views.table, name="random-table"),
    path("<slug:table_id>/edit/", views.edit, name="edit-table"),
    path("<slug:table_id>/remove/", views.remove, name="remove-table"),
    path("<slug:table_id>/roll/", views.roll, name="roll-table"),
]

urlpatterns = [path("world/tables/", include(_tables))]
