"""What a kind of hazard must supply. Whichever app knows its rules adds it to `KINDS` in its `apps.py`."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Literal

from django import forms

from campaigns.engine import Act
from campaigns.models.shapes import Shape, one_of, record
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.game import GameFigure
from inventory.models.catalogue import Spec
from scenes.models import Hazard


class HazardKind(ABC, Generic[GameFigure]):
    system: ClassVar[str]
    type: ClassVar[str]  # stored in the spec; no two games share one
    look: ClassVar[str]  # the kind of its marks
    title: ClassVar[Text]
    once: ClassVar[bool] = False  # it is gone when it has gone off

    @abstractmethod
    def shape(self) -> dict[str, Shape]:
        """What its spec holds besides the type."""

    @abstractmethod
    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        """The GM's questions, begun from this spec, which is empty for a new one."""

    def spec_from(self, answers: dict[str, Any], spec: Spec) -> Spec:
        return answers

    def name(self, spec: Spec) -> Text:
        return self.title

    @abstractmethod
    def figures(self, spec: Spec) -> Text:
        """For the GM."""

    @abstractmethod
    def notices(self, act: Act, figure: GameFigure, spec: Spec, label: Text) -> bool | None:
        """Roll, and tell the GM alone; nothing on the sheet changes. None where the rules give no roll."""

    def escape_check(self, settings: Any, spec: Spec) -> tuple[str, str] | None:
        """One of the figure's `checks` and its difficulty, if there is a way out."""
        return None

    @abstractmethod
    def escapes(self, act: Act, figure: GameFigure, spec: Spec) -> bool:
        """Roll and tell the `escape_check`."""

    @abstractmethod
    def strike(self, act: Act, figure: GameFigure, spec: Spec, name: Text) -> None: ...


KINDS = Registry[HazardKind[Any]]()


def kinds_in(system: str) -> dict[str, HazardKind[Any]]:
    return {kind.type: kind for kind in KINDS if kind.system == system}


def kind_of(hazard: Hazard) -> HazardKind[Any]:
    return next(kind for kind in KINDS if kind.type == hazard.spec["type"])


def name_of(hazard: Hazard) -> Text:
    return hazard.name or kind_of(hazard).name(hazard.spec)


def shape_in(system: str) -> Shape:
    literal: Any = Literal
    kinds = kinds_in(system).items()
    return one_of("type", {key: record(key, {"type": literal[key], **kind.shape()}) for key, kind in kinds})
