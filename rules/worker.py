"""The child process of a forecast. It reads one pickled job from its parent and writes back the result."""

import os
import pickle
import sys
from time import monotonic


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)  # play at other tables comes first
    job, seconds = pickle.load(sys.stdin.buffer)
    deadline = monotonic() + seconds
    pickle.dump(job(has_time=lambda: monotonic() < deadline), sys.stdout.buffer)


if __name__ == "__main__":
    main()
