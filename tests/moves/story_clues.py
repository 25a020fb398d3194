"""Moves for clues and the board."""

from story.clues.board.selectors import board_for
from story.clues.models import ClueSpot, Memo
from tests.moves.scenes_searching import inside
from tests.moves.table import call


def clue(t):
    return t.play("clues.write")


def given(t):
    clue_id = clue(t)
    t.do("clues.give", clue_id=clue_id, user_id=t.player.user.pk)
    return clue_id


def unplace(t):
    spot = ClueSpot.objects.get(pk=t.play("clues.place"))
    return call(scene_id=spot.scene_id, spot_id=spot.pk)


def examine(t):
    scene_id = t.play("scenes.create")
    spot_id = t.do("clues.place", scene_id=scene_id, clue_id=clue(t), way="open", cell=[3, 3])
    return call(character_id=inside(t, scene_id), spot_id=spot_id)


def memo(t):
    return t.play("board.write_memo")


def hang(t):
    memo_id = memo(t)
    t.do("board.take_down", subject=memo_id)
    return call(t.player, subjects=[memo_id])


def move(t):
    memo(t)
    subject = t.pick(*board_for(t.gm).cards)
    return call(t.player, subject=subject, x=t.random.randrange(200, 4000), y=t.random.randrange(200, 3000))


def tie(t):
    clue_id = clue(t)
    t.do("clues.give", clue_id=clue_id)
    return call(t.player, one=clue_id, other=memo(t), label=t.name("Because"))


MOVES = {
    "clues.write": lambda t: call(
        values={"name": t.name("Button"), "text": "Brass.", "conclusion": "He came"}
    ),
    "clues.delete": lambda t: call(clue_id=given(t)),
    "clues.place": lambda t: call(scene_id=t.play("scenes.create"), clue_id=clue(t), cell=[2, 2]),
    "clues.unplace": unplace,
    "clues.give": lambda t: call(clue_id=clue(t), user_id=t.pick(None, t.player.user.pk)),
    "clues.share": lambda t: call(t.player, clue_id=given(t)),
    "clues.hide": lambda t: call(clue_id=given(t)),
    "clues.examine": examine,
    "board.write_memo": lambda t: call(t.player, text=t.name("Who?")),
    "board.delete_memo": lambda t: call(memo_id=t.some(Memo.objects.all(), "board.write_memo").pk),
    "board.hang": hang,
    "board.move": move,
    "board.take_down": lambda t: call(t.player, subject=memo(t)),
    "board.tie": tie,
    "board.cut": lambda t: call(t.player, thread_id=t.play("board.tie")),
}
