from django.urls import path

from world.quests import views

urlpatterns = [
    path("", views.quests, name="world"),
]
