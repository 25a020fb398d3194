"""Moving where there is no grid to move on, or changing stance on the spot."""

from campaigns.engine import Act, action
from campaigns.words import listed
from characters.actions.access import take_action
from characters.game import game_of
from characters.horror.actions.access import horror_to_change


@action("horror.move")
def move(act: Act, *, character_id: str, gait: str) -> None:
    figure = horror_to_change(act, character_id)
    chosen = figure.gait(gait)
    for effort in chosen.takes:
        take_action(act, figure, effort)
    game_of(act.viewer).on_move(figure, chosen)
    act.say(listed([figure, chosen.name], ": "), figure.character.witnesses)
