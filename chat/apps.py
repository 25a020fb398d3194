from django.apps import AppConfig
from django.db.models.signals import post_save


class ChatConfig(AppConfig):
    name = "chat"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import ANNOUNCERS
        from campaigns.memory import watch_edition
        from campaigns.models import User
        from chat.linking.actions import unlink_with_password
        from chat.models import Account, Bot, Channel, Redemption
        from chat.outbox.actions import note_entry

        watch_edition(Account, Bot, Channel, Redemption)
        ANNOUNCERS.add(note_entry)
        post_save.connect(unlink_with_password, User)
