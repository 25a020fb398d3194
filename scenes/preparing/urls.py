from django.urls import URLPattern, URLResolver, include, path

from scenes.preparing import dialogs, editor, library

_in_the_editor = [
    path("", editor.page, name="edit-scene"),
    path("stroke/", editor.stroke, name="scene-stroke"),
    path("undo/", editor.undo_step, name="undo-scene-step"),
    path("redo/", editor.redo_step, name="redo-scene-step"),
    path("preview/", editor.preview, name="preview-scene"),
    path("preview/tile/", editor.preview_tile, name="preview-tile"),
    path("wall/", dialogs.wall, name="edit-wall"),
    path("doors/<slug:door_id>/", dialogs.door, name="edit-door"),
    path("lights/<slug:light_id>/", dialogs.light, name="edit-light"),
    path("new-exit/", dialogs.way_out, name="new-exit"),
    path("exits/<slug:exit_id>/", dialogs.way_out, name="edit-exit"),
    path("new-pin/", dialogs.pin, name="new-pin"),
    path("pins/<slug:pin_id>/", dialogs.pin, name="edit-pin"),
    path("foes/<slug:foe_id>/", dialogs.foe, name="edit-foe"),
]
_of_a_scene: list[URLPattern | URLResolver] = [
    path("describe/", library.describe, name="describe-scene"),
    path("duplicate/", library.duplicate, name="duplicate-scene"),
    path("delete/", library.delete, name="delete-scene"),
    path("bring-party/", library.bring_party, name="bring-party"),
    path("edit/", include(_in_the_editor)),
]

urlpatterns = [
    path("scenes/", library.library, name="scenes"),
    path("scenes/new/", library.new, {"with_grid": True}, name="new-scene"),
    path("scenes/new-picture/", library.new, {"with_grid": False}, name="new-picture-scene"),
    path("scenes/<slug:scene_id>/", include(_of_a_scene)),
]
