from campaigns.forms.base import DeltaField, Renderer, RollForm

__all__ = ["DeltaField", "Renderer", "RollForm"]
