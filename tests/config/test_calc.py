import json
import os
import subprocess
import sys
from pathlib import Path

MANAGE = Path(__file__).parents[2] / "manage.py"
ROLL = '{"calc": "dice.roll", "input": {"expression": "2к6+1"}, "dice": [2, 3]}\r\n'.encode()


def calc(folder):
    """The command under a locale that knows no Cyrillic."""
    env = {**os.environ, "PRIVAL_DATA_DIR": str(folder), "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    env.pop("DATABASE_URL", None)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, MANAGE, "calc"], env=env, **pipes)


def test_each_line_is_answered_as_it_comes_with_no_database(tmp_path):
    with calc(tmp_path) as process:
        process.stdin.write(b"\xef\xbb\xbf" + ROLL)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["result"] == {"total": 6}
        assert process.communicate(b"\n  \n") == (b"", b"")
    assert process.returncode == 0
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_bad_line_fails_the_run_and_the_next_is_still_answered(tmp_path):
    with calc(tmp_path) as process:
        out, _errors = process.communicate('{"calc": "кубик"}\n'.encode() + ROLL)
    bad, good = map(json.loads, out.splitlines())
    assert "Unknown calculator 'кубик'" in bad["error"]
    assert (good["result"], process.returncode) == ({"total": 6}, 1)
