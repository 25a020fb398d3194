import gc
import os
import sys
import tempfile

from config.environment import SQLITE
from tests import kept, strict_templates

sys.dont_write_bytecode = False  # or each start compiles the project and rewrites every assert again

# One for each process, so parallel workers share nothing. It is removed at exit.
_data = tempfile.TemporaryDirectory(prefix="prival-test-", ignore_cleanup_errors=True)
os.environ["PRIVAL_DATA_DIR"] = _data.name
os.environ.pop("PRIVAL_PUBLIC_URL", None)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, TEMPLATES  # noqa: E402

gc.set_threshold(50_000)  # as config.cli does

TEMPLATES[0]["OPTIONS"] = strict_templates.OPTIONS
kept.share_compiled_templates(DATA_DIR, "strict")
if DATABASES["default"]["ENGINE"] == SQLITE:  # one connection serves the whole suite, so it keeps more
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 4096
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TELEGRAM_TOKEN, TELEGRAM_API, DISCORD_API = "", "nowhere:", "nowhere:"  # tests/chat sets up stand-ins
LANGUAGE_CODE = "en"
REQUESTS_A_MINUTE = GUEST_FORMS_A_MINUTE = 0  # their own tests turn them on
