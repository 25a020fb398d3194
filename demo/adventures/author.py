"""Writing an adventure through the real actions. Nothing needs hiding: all of it arrives hidden."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.engine import Intent
from campaigns.files.uploads import Stored
from characters.actions.custom_items import write_own_item
from combat.foes.actions import place_foes
from combat.game import game_of
from demo import mapping
from demo.adventures.words import Ref
from demo.portraits import portrait
from demo.scenery import Plot
from rules.grid import Cell
from scenes.models import Side
from story.clues.actions import place_clue, write_clue
from story.people.actions import write_person, write_tie
from story.people.models import Person
from story.sessions.actions import pin_note
from story.tables.actions import write_table
from world.factions.actions import write_faction
from world.map.actions import set_picture, set_scale
from world.notes.actions import write_note
from world.quests.actions import add_item, write_quest
from world.sites.actions import tie_scene
from world.trade.stocking import stock, write_trader


@dataclass(frozen=True)
class Setting(Plot, Ref):
    """A scene: draw on it as on any `Plot`, and link to it."""

    def _place(self, key: str, cell: Cell, side: Side, **changed: Any) -> str:
        creature = game_of(self.gm.viewer).bestiary.objects.get(key=key).spec() | changed
        placed = place_foes(self.gm, scene_id=self.id, creatures=[creature], x=cell[0], y=cell[1], side=side)
        return (placed.value or [""])[0]

    def creatures(self, key: str, *cells: Cell, side: Side = Side.FOES) -> None:
        """Of this row of the bestiary, under its own name."""
        for cell in cells:
            self._place(key, cell, side)

    def person(self, who: Ref, key: str, cell: Cell, side: Side = Side.FOES) -> None:
        """With the sheet of this row of the bestiary. A person stands in one scene, and is met when seen."""
        person = Person.objects.get(pk=who.id)
        sheet = self._place(key, cell, side, name_ru=str(person), name_en="")
        write_person(self.gm, person_id=who.id, values={}, character_id=sheet)

    def clue(self, clue: Ref, cell: Cell | None = None, way: str = "search", label: str = "") -> None:
        """`way` is "search", "open" or "gm". `label` is how it looks before it is examined."""
        place_clue(self.gm, clue_id=clue.id, scene_id=self.id, way=way, label=label, cell=cell and [*cell])


@dataclass(frozen=True)
class Author:
    gm: Intent

    def face(self, seed: str, traits: str) -> str:
        """A drawn portrait: see `demo.portraits.TRAITS`. Give both languages one seed."""
        return portrait(self.gm.viewer.campaign.system, seed, traits)

    def built_in_map(self, metres: int | None = None) -> None:
        """The game's own drawing, for a campaign that has no map yet."""
        set_picture(self.gm, built_in=True)
        if metres:
            set_scale(self.gm, metres=metres)

    def faction(self, name: str, text: str, notes: str = "", colour: str = "#3f7fbf") -> Ref:
        values = {"name": name, "text": text, "notes": notes, "colour": colour}
        return Ref(str(write_faction(self.gm, values=values).value), name)

    def place(
        self, name: str, at: mapping.Spot, text: str, kind: str = "location", threat: int = 2, **columns: Any
    ) -> Ref:
        """`at` is in hundredths of the map's width."""
        return Ref(mapping.place(self.gm, name, kind, at, threat, text, **columns), name)

    def scene(
        self,
        name: str,
        text: str,
        notes: str = "",
        *,
        size: tuple[int, int] = (0, 0),
        entrance: Cell | None = None,
        at: Ref | None = None,
        picture: Stored | None = None,
        daylight: str = "day",
    ) -> Setting:
        """`text` is read aloud. With no `size` it is only a picture and words."""
        values = {"name": name, "text": text, "notes": notes, "width": size[0], "height": size[1]}
        plot = Plot.new(self.gm, entrance, picture, daylight=daylight, **values)
        if at:
            tie_scene(self.gm, scene_id=plot.id, place_id=at.id)
        return Setting(gm=self.gm, id=plot.id, name=name)

    def person(
        self,
        name: str,
        face: str,
        text: str,
        secrets: str = "",
        *,
        guise: str = "",
        at: Ref | None = None,
        of: Ref | None = None,
    ) -> Ref:
        """`guise` is what the players call them until they are unmasked, and `of` is a faction."""
        values = {"name": name, "portrait": face, "text": text, "notes": secrets, "guise": guise}
        links = {"place_id": at and at.id, "faction_id": of and of.id}
        return Ref(str(write_person(self.gm, values=values | links).value), name)

    def shop(self, keeper: Ref, goods: Mapping[str, int], purse: int) -> None:
        """`goods` are so many of each catalogue key."""
        values = {"name": keeper.name, "usual_purse": purse}
        trader = str(write_trader(self.gm, values=values, purse=purse).value)
        for key, quantity in goods.items():
            stock(self.gm, trader_id=trader, key=key, quantity=quantity)

    def tie(self, person: Ref, label: str, other: Ref, *, secret: bool = True) -> None:
        """To a person or a place."""
        column = "other_id" if Person.objects.filter(pk=other.id).exists() else "place_id"
        write_tie(
            self.gm, values={"person_id": person.id, column: other.id, "label": label, "hidden": secret}
        )

    def clue(self, name: str, text: str, meaning: str, conclusion: str = "", picture: str = "") -> Ref:
        """`picture` is a stored one's name."""
        values = {"name": name, "text": text, "notes": meaning, "conclusion": conclusion, "picture": picture}
        return Ref(str(write_clue(self.gm, values=values).value), name)

    def quest(
        self, name: str, text: str, *, giver: Ref | None = None, items: Iterable[str] = (), **columns: Any
    ) -> Ref:
        """`items` are the keys of its reward. Other columns: notes, money, place_id, standings."""
        values = {"name": name, "text": text, "giver": giver.name if giver else "", **columns}
        quest = str(write_quest(self.gm, values=values).value)
        for key in items:
            add_item(self.gm, quest_id=quest, key=key)
        return Ref(quest, name)

    def table(self, name: str, text: str, at: Sequence[Ref] = ()) -> Ref:
        """`at` are the places whose encounters it gives."""
        return Ref(
            str(write_table(self.gm, name=name, text=text, area_ids=[each.id for each in at]).value), name
        )

    def own(self, section: str, **spec: Any) -> str:
        """A catalogue row of its own, such as of "items" or "creatures". Returns its key."""
        return str(write_own_item(self.gm, spec=spec, section=section).value)

    def note(self, title: str, text: str, picture: Stored | None = None, *, handout: bool = False) -> Ref:
        return Ref(
            str(write_note(self.gm, title=title, text=text, picture=picture, handout=handout).value), title
        )

    def handout(self, title: str, text: str, picture: Stored | None = None) -> Ref:
        """A note that waits on the GM's table, one tap from being shown."""
        return self.note(title, text, picture, handout=True)

    def plan(self, title: str, text: str) -> Ref:
        """A note pinned beside the table, below those pinned before it."""
        note = self.note(title, text)
        pin_note(self.gm, note_id=note.id)
        return note
