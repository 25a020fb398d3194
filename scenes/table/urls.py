from django.urls import path

from scenes.table.walls import walls

urlpatterns = [path("scene/walls/", walls, name="scene-walls")]
