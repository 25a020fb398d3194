from django.urls import path

from scenes.importing import views

urlpatterns = [
    path("scenes/import/", views.import_scene, name="import-scene"),
    path("scenes/<slug:scene_id>/ground/", views.ground, name="scene-ground"),
]
