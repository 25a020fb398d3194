from django.urls import include, path

from campaigns.views.base import button
from scenes.play import actions
from scenes.table import views
from scenes.table.walls import walls

_of_the_board = [
    path("walls/", walls, name="scene-walls"),
    path("spot/", views.spot_card, name="scene-spot"),
    path("move/", views.move, name="scene-move"),
    path("approach/", views.approach, name="scene-approach"),
    path("place/", views.place, name="scene-place"),
    path("door/", views.door, name="scene-door"),
    path("light/", views.light, name="scene-light"),
    path("ping/", views.ping, name="scene-ping"),
    path("bring/", views.bring, name="bring-to-scene"),
    path("blank/", views.blank, name="blank-scene"),
    path("exit/<slug:character_id>/", views.take_exit, name="take-exit"),
]
_of_a_scene = [
    path("open/", button(actions.open_scene), name="open-scene"),
    path("close/", button(actions.close_scene), name="close-scene"),
    path("pause/", button(actions.pause), {"paused": True}, name="pause-scene"),
    path("resume/", button(actions.pause), {"paused": False}, name="resume-scene"),
    path("read-aloud/", button(actions.read_aloud), name="read-scene-aloud"),
    path("daylight/", views.daylight, name="scene-daylight"),
    path("paint/", views.paint, name="paint-scene"),
]

urlpatterns = [
    path("scene/", include(_of_the_board)),
    path("scenes/<slug:scene_id>/", include(_of_a_scene)),
    path("grid/", views.old_grid, name="grid"),
]
