from django.urls import path

from archives.adventure import views

urlpatterns = [
    path("", views.adventures, name="adventures"),
    path("save/", views.save, name="save-adventure"),
    path("import/", views.bring_file, name="import-adventure"),
    path("ours/<slug:adventure>/", views.add_bundled, name="add-adventure"),
]
