from django.contrib import admin
from django.urls import path

from chat.linking import views

urlpatterns = [
    path("accounts/telegram/", views.account_choices, name="telegram-choices"),
    path("accounts/telegram/unlink/", views.unlink_account, name="telegram-unlink"),
    path("c/<slug:slug>/chats/discord/", views.add_webhook, name="add-webhook"),
    path("c/<slug:slug>/chats/choices/", views.channel_choices, name="channel-choices"),
    path("c/<slug:slug>/chats/unlink/", views.unlink_channel, name="unlink-channel"),
    path("admin/chat/", admin.site.admin_view(views.bot_page), name="chat-bot"),
]
