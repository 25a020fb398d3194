import re
import subprocess
import sys

from tests.forks import ForkedSite
from tests.servers import PATIENCE, ROOT, clean_environment

ISSUE_TOKEN = """
from campaigns.actions.tokens import issue_token
from campaigns.models import User
print(issue_token(User.objects.get(username="player1"), name="example"))
"""


def test_the_example_in_the_docs_runs_against_a_real_server(demo_site):
    [script] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    with ForkedSite(copy_of=demo_site) as site:
        done = subprocess.run(
            [sys.executable, "-S", "-c", script, site.url, "demo-zone"],  # -S: the standard library alone
            env=clean_environment(PRIVAL_TOKEN=site.python(ISSUE_TOKEN).strip(), no_proxy="127.0.0.1"),
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
    assert done.returncode == 0, done.stderr
    assert re.search(r"2d6\+3 = \d+", done.stdout) and "Strength" in done.stdout


def test_the_site_starts_without_loading_the_api_or_other_slow_libraries(tmp_path):
    slow = {"pydantic", "icalendar", "snowballstemmer"}
    code = f"import sys; from django.urls import reverse; reverse('api'); print({slow} & set(sys.modules))"
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "shell", "--no-imports", "--command", code],
        env=clean_environment(PRIVAL_DATA_DIR=str(tmp_path)),
        capture_output=True,
        text=True,
    )
    assert done.stdout.strip() == "set()", done.stderr
