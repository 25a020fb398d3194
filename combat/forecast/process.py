"""Running a forecast in a child process, so that the server goes on answering."""

import pickle
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import BoundedSemaphore
from typing import TypeVar

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from rules import worker

Result = TypeVar("Result")

AT_ONCE = 2  # each keeps one of the server's threads waiting
SECONDS = 8  # then the child answers with what it has
KILLED_AFTER = 14  # a suggestion takes two children, and a browser waits 30 seconds
_PACKAGES = Path(worker.__file__).parent.parent
places = BoundedSemaphore(AT_ONCE)


def in_a_child(job: partial[Result]) -> Result:
    """`job` is a function of `rules` that takes `has_time`, with its other arguments."""
    if not places.acquire(blocking=False):
        raise Refusal(_("The server is busy with other forecasts. Try again in a few seconds."))
    try:
        child = subprocess.run(
            [sys.executable, "-m", worker.__name__],
            input=pickle.dumps((job, SECONDS)),
            stdout=subprocess.PIPE,
            cwd=_PACKAGES,
            timeout=KILLED_AFTER,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise Refusal(
            _("The server could not finish the forecast. Try again with fewer fighters.")
        ) from error
    finally:
        places.release()
    return pickle.loads(child.stdout)
