from django.apps import AppConfig
from django.db.models.signals import post_save


class ChatConfig(AppConfig):
    name = "chat"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import WATCHERS
        from campaigns.memory import watch_edition
        from campaigns.models import Membership, User
        from chat.linking.actions import unlink_with_password
        from chat.models import Account, Bot, Channel, Redemption
        from chat.outbox.actions import note_role, watch_for_chats

        watch_edition(Account, Bot, Channel, Redemption)
        WATCHERS.add(watch_for_chats, order=1)  # last, when the others have had their say
        post_save.connect(note_role, Membership)
        post_save.connect(unlink_with_password, User)
