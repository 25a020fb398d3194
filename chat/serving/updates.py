"""What a Telegram update means to the bot."""

import logging
from typing import Any, NamedTuple

import telegram
from telegram.constants import ChatMemberStatus

from chat.playing.heard import Heard


class Migration(NamedTuple):
    old: str
    new: str


class Presence(NamedTuple):
    """The bot has been blocked or removed, or let back in."""

    chat: str
    is_welcome: bool


class Press(NamedTuple):
    heard: Heard
    query_id: str


Event = Heard | Press | Migration | Presence

logger = logging.getLogger("django.prival")


def _storable(text: str | None, most: int | None = None) -> str:
    return (text or "").replace("\0", "").encode(errors="replace").decode()[:most]


def _heard(key: str, chat: telegram.Chat | None, sender: telegram.User, **rest: Any) -> Heard:
    name, language = _storable(sender.full_name, 130), sender.language_code or ""
    return Heard(key, str((chat or sender).id), str(sender.id), name, language, **rest)


def event_in(update: telegram.Update) -> Event | None:
    if member := update.my_chat_member:
        is_out = member.new_chat_member.status in (ChatMemberStatus.BANNED, ChatMemberStatus.LEFT)
        return Presence(str(member.chat.id), not is_out)
    if query := update.callback_query:
        data = _storable(query.data, 64) or "?"
        return Press(_heard(f"press:{query.id[:80]}", None, query.from_user, pressed=data), query.id)
    message = update.message
    if message and message.migrate_to_chat_id:
        return Migration(str(message.chat_id), str(message.migrate_to_chat_id))
    if message and message.migrate_from_chat_id:
        return Migration(str(message.migrate_from_chat_id), str(message.chat_id))
    # A forwarded command is somebody else's words.
    if not (message and message.text and message.from_user) or message.forward_origin:
        return None
    return _heard(
        f"update:{update.update_id}:{message.message_id}",
        message.chat,
        message.from_user,
        thread=message.message_thread_id
        if message.is_topic_message
        else None,  # else it is a chain of replies
        title=_storable(message.chat.title, 130),
        text=_storable(message.text),
        replies_to=str(message.reply_to_message.message_id) if message.reply_to_message else "",
    )


def readable(update: dict[str, Any]) -> dict[str, Any]:
    """One that cannot be read keeps only its number, so that it is confirmed and blocks no later one."""
    try:
        event_in(telegram.Update.de_json(update))
    except Exception as error:  # the library raises whatever a missing or mistyped field leads to
        logger.warning("The bot has skipped an update that it could not read: %s", type(error).__name__)
        return {"update_id": update["update_id"]}
    return update
