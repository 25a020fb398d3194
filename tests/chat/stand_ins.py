"""A Bot API and Discord's webhooks on loopback. They keep to the documented limits, and fail when told to."""

import json
import re
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

TOKEN, BOT = "4242:stand-in_SECRET-token", "prival_test_bot"
WEBHOOK = "https://discord.com/api/webhooks/777/hook_SECRET-token"
PATIENCE = 90  # seconds; only a hang takes this long


class Refuse(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.body = status, {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


@dataclass
class Message:
    id: int
    chat: int
    text: str
    thread: int | None = None
    buttons: dict = field(default_factory=dict)  # data by label
    entities: list = field(default_factory=list)
    photo: bytes = b""
    deleted: bool = False

    def button(self, label):
        return next(data for text, data in self.buttons.items() if label in text)


def until(holds, what=lambda: ""):
    deadline, pause = time.monotonic() + PATIENCE, 0.01
    while not (found := holds()):
        assert time.monotonic() < deadline, what()
        time.sleep(pause := min(pause * 2, 0.15))  # a look may cost a page
    return found


def _units(text):
    return len(text.encode("utf-16-le")) // 2


class StandIn:
    def __init__(self):
        self.lock, self.ids = threading.Condition(), count(1)
        self.messages, self.requests, self.faults = [], [], []  # faults: what no client should have asked
        self.failures = defaultdict(deque)  # by method: what its next requests get
        self.is_down = False

    def __enter__(self):
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                try:
                    with stand_in.lock:
                        status, answer = stand_in.answer(self, body)
                except Refuse as refusal:
                    status, answer = refusal.status, refusal.body
                data = b"" if answer is None else json.dumps(answer).encode()
                self.send_response(status)
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                self.wfile.write(data)

            do_POST = do_PATCH = do_DELETE = answer

            def log_message(self, *details):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.handle_error = lambda *details: None  # a killed client
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()
        assert not self.faults

    def require(self, holds, description):
        if not holds:
            self.faults.append(description)
            raise Refuse(400, f"Bad Request: {description}")

    def shown(self, chat):
        return [each for each in self.messages if each.chat == chat and not each.deleted]

    def text(self, chat):
        return "\n".join(each.text for each in self.shown(chat))

    def find(self, chat, words):
        return next((each for each in reversed(self.shown(chat)) if words in each.text), None)


class BotApi(StandIn):
    def __init__(self):
        super().__init__()
        self.updates, self.flashes, self.polls = [], {}, 0
        self.blocked, self.moved, self.topics = set(), {}, set()
        self.is_old = False  # every message is past the 48 hours in which a bot may delete it
        self.conflicts = self.floods = 0
        self._sent_at, self._closed_until = defaultdict(list), defaultdict(float)

    def answer(self, request, body):
        token, _slash, method = urlsplit(request.path).path.removeprefix("/bot").partition("/")
        if token != TOKEN:
            raise Refuse(401, "Unauthorized")
        if "multipart" in (kind := request.headers.get("Content-Type", "")):
            parts = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload()
            given = {
                p.get_param("name", header="content-disposition"): p.get_payload(decode=True) for p in parts
            }
        else:
            given = dict(parse_qsl(body.decode()))
        if self.is_down and method != "getUpdates":
            raise Refuse(502, "Bad Gateway")
        self.requests.append((method, given))
        if self.failures[method]:
            raise self.failures[method].popleft()
        return 200, {"ok": True, "result": getattr(self, method)(given)}

    def getMe(self, given):
        return {"id": 4242, "is_bot": True, "first_name": "Prival", "username": BOT}

    def setMyCommands(self, given):
        for each in json.loads(given["commands"]):
            self.require(re.fullmatch("[a-z0-9_]{1,32}", each["command"]), "BOT_COMMAND_INVALID")
        return True

    def deleteWebhook(self, given):
        return True

    def getUpdates(self, given):
        """A second poller ends the first one's wait with a 409."""
        self.updates = [each for each in self.updates if each["update_id"] >= int(given.get("offset", 0))]
        self.polls = mine = self.polls + 1
        self.lock.notify_all()
        self.lock.wait_for(lambda: self.updates or self.polls != mine, int(given.get("timeout", 0)))
        if self.polls != mine:
            self.conflicts += 1
            raise Refuse(409, "Conflict: terminated by other getUpdates request")
        return self.updates[:100]

    def _chat(self, given):
        chat = int(given["chat_id"])
        if chat in self.blocked:
            raise Refuse(403, f"Forbidden: bot was {'blocked by the user' if chat > 0 else 'kicked'}")
        if chat in self.moved:
            raise Refuse(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat])
        return chat

    def flood(self, chat, seconds):
        self._closed_until[chat] = time.monotonic() + seconds

    def _count(self, chat):
        now = time.monotonic()
        lately = [at for at in self._sent_at[chat] if at > now - 60]
        if chat < 0 and len(lately) >= 20:
            self.faults.append("more than 20 messages a minute in a group")
            self.flood(chat, lately[0] + 60 - now)
        if (wait := self._closed_until[chat] - now) > 0:
            self.floods += 1
            raise Refuse(429, "Too Many Requests", retry_after=int(wait) + 1)
        self._sent_at[chat] = [*lately, now]

    def _contents(self, given):
        text, entities = given.get("text", ""), json.loads(given.get("entities", "[]"))
        self.require("photo" in given or 0 < _units(text.strip()) <= 4096, "message is empty or too long")
        self.require("parse_mode" not in given, "the text would be parsed")
        self.require(all(0 < e["length"] <= _units(text) - e["offset"] for e in entities), "wrong entity")
        buttons = [
            b for row in json.loads(given.get("reply_markup", "{}")).get("inline_keyboard", ()) for b in row
        ]
        self.require(all(len(b["callback_data"].encode()) <= 64 for b in buttons), "BUTTON_DATA_INVALID")
        self.require(len(buttons) <= 100, "reply markup is too long")
        return {
            "text": text,
            "entities": entities,
            "buttons": {b["text"]: b["callback_data"] for b in buttons},
        }

    def sendMessage(self, given):
        chat, thread = self._chat(given), int(given.get("message_thread_id", 0)) or None
        if thread and (chat, thread) not in self.topics:
            raise Refuse(400, "Bad Request: message thread not found")
        contents = self._contents(given)
        self._count(chat)
        self.messages.append(
            Message(next(self.ids), chat, thread=thread, photo=given.get("photo"), **contents)
        )
        return {"message_id": self.messages[-1].id, "date": 1, "chat": _chat(chat)}

    sendPhoto = sendMessage

    def _message(self, given, verb):
        for each in self.shown(self._chat(given)):
            if each.id == int(given["message_id"]):
                return each
        raise Refuse(400, f"Bad Request: message to {verb} not found")

    def editMessageText(self, given):
        message, contents = self._message(given, "edit"), self._contents(given)
        if contents.items() <= vars(message).items():
            raise Refuse(400, "Bad Request: message is not modified")
        self._count(message.chat)
        vars(message).update(contents)
        return {"message_id": message.id, "date": 1, "chat": _chat(message.chat)}

    def deleteMessage(self, given):
        message = self._message(given, "delete")
        if self.is_old:
            raise Refuse(400, "Bad Request: message can't be deleted for everyone")
        message.deleted = True
        return True

    def answerCallbackQuery(self, given):
        self.require(len(given.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        self.flashes[given["callback_query_id"]] = given.get("text", "")
        return True

    def deliver(self, update):
        with self.lock:
            self.updates.append({"update_id": next(self.ids)} | update)
            self.lock.notify_all()
            return self.updates[-1]

    def write(self, sender, text, chat=None, thread=None, *, privacy=True, **more):
        """In privacy mode a bot gets only a group's commands."""
        message = {
            "message_id": next(self.ids),
            "date": 1,
            "chat": _chat(chat or sender),
            "from": _user(sender),
        }
        if thread:
            self.topics.add((chat, thread))
            message |= {"message_thread_id": thread, "is_topic_message": True}
        if chat and privacy and not text.startswith("/"):
            return None
        return self.deliver({"message": message | {"text": text} | more})

    def press(self, sender, data):
        """Returns the query's id, under which `flashes` will have the answer."""
        query = {"id": str(next(self.ids)), "from": _user(sender), "chat_instance": "1", "data": data}
        return self.deliver({"callback_query": query})["callback_query"]["id"]


def _user(number):
    return {"id": number, "is_bot": False, "first_name": f"Telegram {number}"}


def _chat(number):
    return (
        {"id": number, "type": "private"} if number > 0 else {"id": number, "type": "group", "title": "Party"}
    )


class Webhooks(StandIn):
    CHAT = 777

    def fail(self, status, **body):
        refusal = Refuse(status, "")
        refusal.body = body
        self.failures["any"].append(refusal)

    def answer(self, request, body):
        address, given = urlsplit(request.path), json.loads(body or "{}")
        found = re.fullmatch(r"/api/v10/webhooks/777/hook_SECRET-token(?:/messages/(\d+))?", address.path)
        self.requests.append((request.command, given))
        if self.failures["any"]:
            raise self.failures["any"].popleft()
        if found is None:
            return 404, {"code": 10015, "message": "Unknown Webhook"}
        if request.command != "DELETE":
            self.require(0 < _units(given["content"]) <= 2000, "content is empty or too long")
            self.require(given["allowed_mentions"] == {"parse": []}, "somebody could be mentioned")
        if request.command == "POST":
            query = dict(parse_qsl(address.query))
            self.messages.append(Message(next(self.ids), self.CHAT, given["content"], query.get("thread_id")))
            return (200, {"id": str(self.messages[-1].id)}) if query.get("wait") == "true" else (204, None)
        for message in self.shown(self.CHAT):
            if message.id == int(found[1]):
                message.text, message.deleted = given.get("content", ""), request.command == "DELETE"
                return (204, None) if message.deleted else (200, {"id": found[1]})
        return 404, {"code": 10008, "message": "Unknown Message"}
