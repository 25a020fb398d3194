"""What a table's pages all need right after an action, and that is too heavy or too lazy to keep.

It lasts for one stamp, in the few campaigns that were read last. Nobody may change it.
An action makes its own.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate

from django.utils.translation import get_language

from campaigns.memory import mirror
from campaigns.memory.answers import Arguments, Value
from campaigns.models import Campaign
from campaigns.models.mirror import Mirror
from campaigns.models.noting import sources_read
from campaigns.models.tracked import recording


@lru_cache(16)
def _now(memory: Mirror, language: str) -> dict[Hashable, Any]:
    return {}


def shared_for_now(
    function: Callable[Concatenate[Campaign, Arguments], Value],
) -> Callable[Concatenate[Campaign, Arguments], Value]:
    """For `function(campaign, ...)`. Its result may read on, so a remembered caller runs it afresh."""

    @wraps(function)
    def wrapper(campaign: Campaign, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        memory = mirror.of(campaign.pk)
        if memory is None or recording.get() or sources_read.get() is not None:
            return function(campaign, *args, **kwargs)
        shared, question = _now(memory, get_language()), (function, args, *kwargs.items())
        if question not in shared:
            shared[question] = function(campaign, *args, **kwargs)
        return shared[question]

    return wrapper
