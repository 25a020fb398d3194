"""Horror has no tables of finds: the GM stocks a body by hand."""

from typing import Any

from campaigns.viewer import Viewer


def table_context(viewer: Viewer) -> dict[str, Any]:
    return {"unrolled": True}
