from django.urls import path

from world.search import views

urlpatterns = [
    path("", views.results, name="search"),
    path("item/", views.item, name="about-item"),
]
