"""Walking by a hazard, into it, and out of it. These are steps of actions."""

from itertools import pairwise

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Audience
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from characters.by_post.causes import Cause
from characters.figure import Figure
from characters.models import RollCall
from rules.grid import Cell
from rules.scenes.areas import area_of, around, bit, cells_of, holds, unpacked
from scenes.hazards.kinds import kind_of, name_of
from scenes.hazards.selectors import far_side, hazards_on
from scenes.models import Catch, Hazard, Oversight
from scenes.play import placing
from scenes.sight.loading import stage_under
from scenes.sight.onlookers import onlookers
from scenes.sight.stage import Stage


def reveal(hazard: Hazard) -> None:
    if not hazard.revealed:
        hazard.revealed = True
        hazard.save()


def knowing(act: Act, hazard: Hazard) -> Audience:
    """Those whose screens show it."""
    return onlookers(act.campaign.pk).who(hazard.scene_id, lambda v: any(m.id == hazard.pk for m in v.marks))


def _entered(stage: Stage, cell: Cell, came_from: Cell) -> list[Hazard]:
    return [each for each in hazards_on(stage, bit(cell)) if not holds(unpacked(each.cells), came_from)]


def _notices(act: Act, figure: Figure, hazard: Hazard) -> bool:
    if hazard.revealed or rows_of(Oversight, hazard_id=hazard.pk).first(character_id=figure.pk):
        return False
    name = name_of(hazard)
    label = phrase(_("%(who)s, a secret roll to notice: %(what)s"), who=figure, what=name)
    with act.dice.about(figure.pk, figure):
        noticed = kind_of(hazard).notices(act, figure, hazard.spec, label)
    if noticed is not None:
        Oversight.objects.create(hazard=hazard, character=figure.character)
    if noticed:
        reveal(hazard)
        text = phrase(_("%(who)s notices danger: %(what)s"), who=figure, what=name)
        act.say(
            text, figure.character.keepers | knowing(act, hazard) & figure.character.witnesses, tone="warn"
        )
    return bool(noticed)


def on_step(act: Act, figure: Figure, stage: Stage, came_from: Cell) -> bool:
    """Only the party rolls to notice: the GM, who moves the rest, knows."""
    piece = stage.pieces[figure.pk]
    if piece.phantom_of or not any(mark.hazard for mark in stage.marks):
        return False
    if _entered(stage, piece.cell, came_from):
        return True
    near = (cell for cell in cells_of(around(piece.cell, 1)) if stage.terrain.in_sight(piece.cell, cell))
    beside = hazards_on(stage, area_of(near)) if piece.in_party else []
    return any([_notices(act, figure, hazard) for hazard in beside])  # noqa: C419 (each has its roll)


def _step_back(act: Act, figure: Figure, hazard: Hazard, back: Cell) -> None:
    """To the nearest free cell that is safe, unless the GM has lifted it out meanwhile."""
    stage, token = stage_under(act.campaign.pk, figure.pk), placing.token_of(hazard.scene_id, figure.pk)
    if stage and token and holds(unpacked(hazard.cells), token.cell):
        free = (cell for cell in stage.terrain.nearest(back) if not stage.standing_at(cell))
        safe = (cell for cell in free if cell == back or not hazards_on(stage, bit(cell)))
        token.x, token.y = next(safe, token.cell)
        token.save()


def _befall(act: Act, figure: Figure, hazard: Hazard, back: Cell, *, may_escape: bool) -> None:
    kind = kind_of(hazard)
    with act.dice.about(figure.pk, figure):
        if may_escape and kind.escapes(act, figure, hazard.spec):
            act.say(phrase(_("%(who)s breaks free"), who=figure), figure.character.witnesses, tone="good")
            _step_back(act, figure, hazard, back)
        else:
            kind.strike(act, figure, hazard.spec, name_of(hazard))
    if kind.once:
        hazard.delete()


def _enter(act: Act, figure: Figure, hazard: Hazard, back: Cell, in_party: bool) -> None:
    seen_by = figure.character.witnesses
    if seen_by.has_players:
        reveal(hazard)
    text = phrase(_("%(who)s steps into danger: %(what)s"), who=figure, what=name_of(hazard))
    act.say(text, seen_by, tone="bad")
    check = kind_of(hazard).escape_check(act.settings, hazard.spec)
    if check and in_party and not figure.is_down:
        call = RollCall(character=figure.character, number=act.entry.number)
        call.check_key, call.difficulty = check
        call.save()
        Catch.objects.create(scene_id=hazard.scene_id, hazard=hazard, call=call, x=back[0], y=back[1])
    else:
        _befall(act, figure, hazard, back, may_escape=bool(check) and not figure.is_down)


def _come_across(act: Act, figure: Figure, stage: Stage, start: Cell) -> None:
    side = far_side(stage)
    if stage.pieces[figure.pk].cell in side and start not in side:
        act.say(phrase(_("%(who)s is across"), who=figure), figure.character.witnesses, tone="good")
        if all(stage.pieces[key].cell in side or stage.pieces[key].dead for key in stage.party):
            act.say(_("Everyone is across: the party can go on"), GM, tone="good")


def after_walk(act: Act, figure: Figure, trod: list[Cell]) -> None:
    stage = stage_under(act.campaign.pk, figure.pk)
    if stage is None or (piece := stage.pieces[figure.pk]).phantom_of:
        return
    met = {h.pk: (h, back) for back, cell in pairwise(trod) for h in _entered(stage, cell, back)}
    for hazard, back in met.values():
        _enter(act, figure, hazard, back, piece.in_party)
    if piece.in_party:
        _come_across(act, figure, stage, trod[0])


class Escape(Cause):
    def _catch(self, call: RollCall) -> Catch | None:
        return rows_of(Catch, call_id=call.pk).first()

    def of(self, viewer: Viewer, call: RollCall) -> Text | None:
        if catch := self._catch(call):
            [hazard] = rows_of(Hazard, scene_id=catch.scene_id).among([catch.hazard_id])
            return listed([name_of(hazard), _("break free!")], " — ")
        return None

    def roll(self, act: Act, figure: Figure, call: RollCall) -> None:
        catch = self._catch(call)
        assert catch is not None
        [hazard] = rows_of(Hazard, scene_id=catch.scene_id).among([catch.hazard_id])
        call.delete()
        act.say(name_of(hazard), figure.character.witnesses, tone="warn")
        _befall(act, figure, hazard, catch.cell, may_escape=True)
