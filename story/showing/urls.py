from django.urls import path

from campaigns.views.base import button
from story.showing import actions, views

urlpatterns = [
    path("show/", views.choose, name="choose-showing"),
    path("show/picture/", views.show_new_picture, name="show-new-picture"),
    path("show/nothing/", button(actions.clear_tv), name="clear-tv"),
    path("show/<slug:kind>/<str:thing_id>/", views.show_to_all, name="show"),
    path("show/<slug:kind>/<str:thing_id>/to/", views.show_to_some, name="show-to"),
    path("shown/<slug:entry_id>/", views.shown, name="shown"),
    path("news/", views.news, name="news"),
    path("news/screen/", views.screen_news, name="screen-news"),
    path("news/seen/", views.seen, name="mark-seen"),
    path("news/heard/", views.heard, name="mark-heard"),
]
