"""Getting notices to every server process: this one directly, the others through PostgreSQL's NOTIFY.

But for what is `passing`, a message holds ids only. PostgreSQL delivers it when the transaction
commits, and never if it rolls back.
"""

import json
import logging
import secrets
import threading
import time
from functools import partial
from typing import Any

from django.db import connection, transaction

from campaigns.memory import mirror
from campaigns.updates import live

CHANNEL = "prival"
HEARTBEAT_SECONDS = 5
RETRY_SECONDS = 1
MOST_NAMED = 300  # a payload is limited to 8,000 bytes
_ORIGIN = secrets.token_hex(8)
_deaf = threading.Event()

logger = logging.getLogger("django.prival")


def notify(
    notice: live.Notice,
    *,
    players: bool,
    gm: bool,
    users: frozenset[int] = frozenset(),
    step: mirror.Step | None = None,
) -> None:
    if len(users) > MOST_NAMED:
        players, gm, users = True, True, frozenset()
    where = {"campaign": notice.campaign_id, "cursor": notice.cursor, "topics": sorted(notice.topics)}
    readers = {"players": players, "gm": gm, "users": sorted(users), "author": notice.author_id}
    _send({**where, **readers, "step": step})


def ping(campaign_id: int, content: dict[str, Any], users: frozenset[int]) -> None:
    passing(campaign_id, {"ping": content}, users)


def passing(campaign_id: int, content: dict[str, Any], users: frozenset[int], *, gm: bool = True) -> None:
    """Something to show these users at once: a ping, a token's move. Whoever is away misses it."""
    named = sorted(users)
    for start in range(0, len(named) or 1, MOST_NAMED):
        readers = {"gm": gm and not start, "players": False, "users": named[start : start + MOST_NAMED]}
        _send({"campaign": campaign_id, "passing": content, **readers})


def end_streams(user_id: int | None) -> None:
    """After this user's access has changed, or everyone's. Browsers reconnect with what they have now."""
    _send({"disconnect": user_id})


def _send(message: dict[str, Any]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, json.dumps({**message, "from": _ORIGIN})])
    transaction.on_commit(partial(_deliver, message))


def _deliver(message: dict[str, Any]) -> None:
    if "disconnect" in message:
        if message["disconnect"] is None:
            mirror.forget_all()
        return live.disconnect(message["disconnect"])

    def reaches(user_id: int, is_gm: bool) -> bool:
        return message["gm" if is_gm else "players"] or user_id in message["users"]

    if "passing" in message:
        return live.tell(message["campaign"], message["passing"], reaches)
    topics, author = frozenset(message["topics"]), message.get("author")
    return live.publish(live.Notice(message["campaign"], message["cursor"], topics, author), reaches)


def hear(payload: str) -> None:
    message = json.loads(payload)
    if message["from"] != _ORIGIN:
        if step := message.get("step"):
            mirror.follow(message["campaign"], step)
        _deliver(message)


def is_deaf() -> bool:
    """Whether this process is missing the others' notices."""
    return _deaf.is_set()


def start_listening() -> None:
    """Hear the other processes from now on. Returns once listening, or once the first try has failed."""
    if connection.vendor == "postgresql":
        tried = threading.Event()
        arguments = ({**connection.get_connection_params(), "autocommit": True}, tried)
        threading.Thread(target=_listen_for_ever, args=arguments, name="relay", daemon=True).start()
        tried.wait()


def _listen_for_ever(parameters: dict[str, Any], tried: threading.Event) -> None:
    from campaigns.database.postgres import Connection, psycopg  # an SQLite site may have no driver

    while True:
        try:
            with Connection.connect(**parameters) as listener:
                listener.execute(f"LISTEN {CHANNEL}")
                # Notices may have been missed meanwhile: every browser reconnects, and catches up.
                live.disconnect()
                _deaf.clear()
                tried.set()
                while True:
                    for notification in listener.notifies(timeout=HEARTBEAT_SECONDS):
                        hear(notification.payload)
                    listener.execute("SELECT 1")  # a dead link is otherwise silent
        except (psycopg.Error, ValueError, KeyError) as error:
            if not is_deaf():
                logger.error("Live updates lost PostgreSQL, and will keep trying: %s", error)
            _deaf.set()
            tried.set()
            time.sleep(RETRY_SECONDS)
