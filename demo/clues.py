"""A demo's clues, some found and some not, and the board as the players have left it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from campaigns.pictures.stored import store
from demo.cast import Cast
from demo.portraits.finish import STYLES
from demo.portraits.pen import SIDE
from demo.scenery import Line
from rules.grid import Cell
from scenes.selectors import library_for
from story.clues import actions
from story.clues.board import actions as board
from story.clues.board.layout import MIDDLE
from story.clues.board.selectors import board_for

Shapes = Sequence[tuple[int, Line]]  # a grey, and an outline in hundredths of the picture


@dataclass(frozen=True)
class Lead:
    name: str
    text: str
    notes: str
    conclusion: str
    found: Literal["", "kept", "told"] = ""
    lies: tuple[str, str, Cell | None] | None = None  # its scene's name, the way it is found, and its cell
    shapes: Shapes = ()


@dataclass(frozen=True)
class Case:
    leads: Sequence[Lead]
    memos: Sequence[str]
    cards: Sequence[tuple[str, int, int]]  # how its name begins, and how far from the middle it hangs
    threads: Sequence[tuple[int, int, str]]  # between these cards


def _picture(system: str, shapes: Shapes) -> str:
    style = STYLES[system]
    greys = style.backdrop().resize((2 * SIDE, 2 * SIDE))
    for grey, outline in shapes:
        points = [(x * SIDE / 50, y * SIDE / 50) for x, y in outline]
        ImageDraw.Draw(greys).polygon(points, grey, outline=max(grey - 110, 0), width=3)
    picture = style.finish(greys.reduce(2), Image.new("L", (SIDE, SIDE)))
    return store(picture.crop((0, SIDE // 8, SIDE, SIDE - SIDE // 8)))


def _prepare(cast: Cast, lead: Lead) -> None:
    gm, scenes = cast.gm, {scene.name: scene.pk for scene in library_for(cast.gm.viewer)}
    values = {name: getattr(lead, name) for name in ("name", "text", "notes", "conclusion")}
    values["picture"] = _picture(gm.viewer.campaign.system, lead.shapes) if lead.shapes else ""
    clue_id = str(actions.write_clue(gm, values=values).value)
    if lead.lies:
        scene, way, cell = lead.lies
        actions.place_clue(gm, scene_id=scenes[scene], clue_id=clue_id, way=way, cell=cell)
    if lead.found:
        keeper = cast.player2.viewer.user.pk if lead.found == "kept" else None
        actions.give_clue(gm, clue_id=clue_id, user_id=keeper, quietly=True)


def build(cast: Cast, case: Case) -> None:
    """After the scenes, the places and the people."""
    players = cast.player1, cast.player2
    for lead in case.leads:
        _prepare(cast, lead)
    for number, text in enumerate(case.memos):
        board.write_memo(players[number % 2], text=text)
    now = board_for(cast.gm.viewer)
    faces = [*(card.face for card in now.cards.values()), *now.spare.values()]
    keys = [next(face.id for face in faces if face.name.startswith(name)) for name, _x, _y in case.cards]
    board.hang(cast.player1, subjects=keys)
    for key, (_name, x, y) in zip(keys, case.cards, strict=True):
        board.move(cast.player2, subject=key, x=MIDDLE[0] + x, y=MIDDLE[1] + y)
    for one, other, label in case.threads:
        board.tie(players[one % 2], one=keys[one], other=keys[other], label=label)
