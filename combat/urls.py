from django.urls import path

from campaigns.views.journal import journal_page

urlpatterns = [path("", journal_page, name="table"), path("characters/", journal_page, name="characters")]
