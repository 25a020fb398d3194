"""Play by post in either demo: a handout, notes, posts, and rolls that wait."""

from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from campaigns.actions.posts import save_draft
from campaigns.engine import Intent
from campaigns.files.uploads import Stored, encoded
from characters.by_post import actions
from characters.selectors import party_of
from demo.cast import Cast, rolling
from story.showing import selectors as showing
from story.showing.actions import clear_tv, show_thing
from story.showing.models import Attention
from world.notes.actions import Sharing, write_note

BETWEEN_THE_LINES = "Тайна: на обороте оттиск второй записки. Чтобы разобрать его, нужно 1d6 минут."


@dataclass(frozen=True)
class Script:
    handout: tuple[str, str]
    narration: str
    reply: str  # with one roll of 2d6
    check: tuple[str, str, str]  # key, difficulty, reason


def _sketch() -> Stored:
    sheet = Image.new("RGB", (640, 240), "#e6dcc0")
    pen = ImageDraw.Draw(sheet)
    for shift in (0, 70):
        bank = [(0, 60), (150, 90), (320, 70), (480, 110), (640, 90)]
        pen.line([(x, y + shift) for x, y in bank], "#41566b", 4, "curve")
    for step in range(7):
        x, y = 290 + 10 * step, 200 - 26 * step
        pen.ellipse((x, y, x + 8, y + 8), "#8c2318")
    return encoded(sheet).store()


def _note(
    author: Intent, title: str, text: str, reach: str, *readers: Intent, picture: Stored | None = None
) -> None:
    ids = [reader.viewer.user.pk for reader in readers]
    write_note(
        author,
        title=title,
        text=text,
        picture=picture,
        sharing={"reach": reach, "reader_ids": ids, "open_to_edits": False},
    )


def build(cast: Cast, script: Script) -> None:
    gm, party = cast.gm, party_of(cast.gm.viewer)
    first, second = (party.filter(owner=player.viewer.user)[0].pk for player in (cast.player1, cast.player2))
    title, text = script.handout
    handout = write_note(
        gm, title=title, text=f"{text}\n\n%%{BETWEEN_THE_LINES}%%", picture=_sketch(), handout=True
    )
    show_thing(gm, kind="note", thing_id=str(handout.value))
    _note(gm, "Тайна: кто это написал", "Тайна: записку подделали.", "gm", picture=_sketch())
    _note(gm, "Только между нами", "Этот почерк тебе уже встречался.", "chosen", cast.player2)
    _note(cast.player1, "Что спросить", "- [x] Кто был здесь последним?\n- [ ] Почему не заперто?", "gm")
    secret = "---\naliases: [Тайна: второе имя]\n---\nДоговорились: никто не ходит один."
    shared: Sharing = {"reach": "all", "reader_ids": [], "open_to_edits": False}
    write_note(gm, title="Уговор", text=secret, folder="Тайна: черновики", sharing=shared)
    actions.publish(gm, text=script.narration)
    actions.publish(replace(gm, hidden=True), text="Тайна: за ними уже наблюдают.")
    actions.publish(rolling(cast.player1, 3, 4), text=script.reply, speaker_id=first)
    key, difficulty, reason = script.check
    actions.ask_roll(gm, character_ids=[first, second], check_key=key, difficulty=difficulty, reason=reason)
    save_draft(gm.viewer, text="Тайна: следующий пост ведущего.", token="demo")


def catch_up(cast: Cast) -> None:
    """Everyone has looked at what was shown and whispered, so that the demo opens on its table."""
    campaign = cast.gm.viewer.campaign
    if showing.on_tv(cast.gm.viewer):
        clear_tv(cast.gm)
    last = campaign.entries.latest("number").number
    for member in campaign.memberships.all():
        Attention.objects.create(campaign=campaign, user_id=member.user_id, seen_up_to=last, heard_up_to=last)
