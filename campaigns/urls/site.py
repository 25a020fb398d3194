from django.contrib.auth import views as auth
from django.urls import path

from campaigns.views import live

urlpatterns = [
    path("accounts/login/", auth.LoginView.as_view(), name="login"),
    path("accounts/logout/", auth.LogoutView.as_view(), name="logout"),
    path("live/", live.stream, name="live"),
]
