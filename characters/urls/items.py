from django.urls import include, path

from campaigns.views.base import button
from characters.actions import custom_items, handing, items
from characters.views import custom_items as custom_views
from characters.views import items as item_views

_of_a_character = [
    path("give-money/", item_views.give_money, name="give-money"),
    path("items/add/", item_views.add_item, name="add-item"),
    path("items/new/", custom_views.new_item, name="new-item"),
    path("items/<slug:item_id>/place/<slug:place>/", button(items.place_item), name="place-item"),
    path("items/<slug:item_id>/light/", button(items.switch_light), {"lit": True}, name="light-item"),
    path("items/<slug:item_id>/put-out/", button(items.switch_light), {"lit": False}, name="put-out-item"),
    path("items/<slug:item_id>/menu/", item_views.item_menu, name="item-menu"),
    path("items/<slug:item_id>/drop/", button(items.drop_item), name="drop-item"),
    path("items/<slug:item_id>/move/", item_views.move_item, name="move-item"),
    path("items/<slug:item_id>/merge/", button(handing.merge_stacks), name="merge-stacks"),
    path("items/<slug:item_id>/pick-up/", button(items.pick_up), name="pick-up"),
    path("items/<slug:item_id>/pick-up-part/", item_views.pick_up_part, name="pick-up-part"),
    path("items/<slug:item_id>/update/", button(items.update_item), name="update-item"),
]

urlpatterns = [
    path("characters/<slug:character_id>/", include(_of_a_character)),
    path("ground/clear/", button(items.clear_ground), name="clear-ground"),
    path("items/<slug:item_id>/adjust/", custom_views.adjust_item, name="adjust-item"),
    path("items/<slug:item_id>/identify/", button(custom_items.identify_item), name="identify-item"),
    path("own-items/", custom_views.new_item, name="own-items"),
    path("own-items/<slug:own_id>/", custom_views.edit_own_item, name="edit-own-item"),
    path("own-items/<slug:own_id>/approve/", button(custom_items.approve_own_item), name="approve-own-item"),
    path("own-items/<slug:own_id>/remove/", button(custom_items.remove_own_item), name="remove-own-item"),
]
