from django.urls import path

from campaigns.views import accounts, home, joining, live, parts, tokens

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", home.new_campaign, name="new_campaign"),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("accounts/login/", accounts.Login.as_view(), name="login"),
    path("accounts/logout/", accounts.logout, name="logout"),
    path("accounts/ping/", accounts.ping, name="ping"),
    path("accounts/profile/", accounts.profile, name="profile"),
    path("accounts/password/", accounts.password_change, name="password_change"),
    path("accounts/tokens/", tokens.tokens, name="api_tokens"),
    path("accounts/tokens/revoke/", tokens.revoke, name="revoke_api_token"),
    path("accounts/reset/<int:user_id>/<slug:token>/", accounts.password_reset, name="password_reset"),
    path("admin/logout/", accounts.logout),  # in place of Django's, which would leave streams open
    path("parts/", parts.receive, name="parts"),
    path("live/", live.stream, name="live"),
]
