"""How a fight limits what characters do. `combat` sits above this app, and installs its own answers."""

from django.db.models import QuerySet

from campaigns.engine import Act
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.models import Character
from characters.selectors import party_ids
from rules.protocol import Effort


class Turns:
    def charge(self, act: Act, character: Character, effort: Effort = Effort.MAJOR, deed: str = "") -> int:
        """Spend part of the character's turn, objecting if it has none to spend.

        Returns how many efforts of this kind it has made in the turn before.
        """
        return 0

    def spend_cell(self, act: Act, character: Character) -> None:
        """Take one cell from the turn's movement, as for a door, objecting if none is left."""

    def note_move(self, act: Act, character: Character, spare: int) -> None:
        """Its move was `spare` cells short of its gait's limit, which leaves those for doors."""

    def cells_spent(self, character: Character) -> int:
        """By `spend_cell`, in its present turn."""
        return 0

    def misses_this_round(self, act: Act, character: Character) -> bool:
        """Whether the clock will move on before the character next acts."""
        return False

    def require_touch(self, act: Act, actor: Figure, other: Figure) -> None:
        """Object if a scene shows the two to be more than an arm's length apart."""

    def is_fighting(self, character: Character) -> bool:
        return False

    def ids_at_hand(self, viewer: Viewer) -> set[str]:
        """Of the characters that the viewer may pick as a target or a patient."""
        return set(party_ids(viewer))

    def at_hand(self, viewer: Viewer) -> QuerySet[Character]:
        return Character.objects.filter(pk__in=sorted(self.ids_at_hand(viewer)))


TURNS = Registry(Turns())


def current() -> Turns:
    return TURNS.last
