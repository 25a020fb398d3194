from rules.dice import Faces
from rules.explain import Named, Source
from rules.zone.body import Body
from rules.zone.terms import Stat


def stalker(*, skills=None, gear=None, **given):
    """An average person, with 5 in each stat that is not given."""
    stats = {stat.value: given.pop(stat.value, 5) for stat in Stat}
    return Body(stats, skills or {}, (Source(Named("Вещь"), gear),) if gear else (), **given)


class Overruled(Faces):
    """Faces, and a GM who sets the results named by their purposes."""

    def __init__(self, *faces, **results):
        super().__init__(*faces)
        self.results = results

    def settle(self, purpose, value):
        return self.results.get(purpose.value, value)
