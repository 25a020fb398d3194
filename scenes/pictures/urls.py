from django.urls import include, path

from scenes.pictures import views

_of_a_scene = [
    path("tile/", views.tile, name="scene-tile"),
    path("picture/", views.picture, name="scene-picture"),
    path("screen/tile/", views.screen_tile, name="screen-scene-tile"),
    path("screen/picture/", views.screen_picture, name="screen-scene-picture"),
    path("overview/", views.overview, name="scene-overview"),
    path("thumbnail/", views.thumbnail, name="scene-thumbnail"),
    path("source/", views.source, name="scene-source"),
]

urlpatterns = [path("scenes/<slug:scene_id>/", include(_of_a_scene))]
