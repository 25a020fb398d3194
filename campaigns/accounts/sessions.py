"""Django's sessions and accounts, but the two queries that begin every request are not built anew."""

from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from campaigns.database import sql
from campaigns.models import User

BACKEND = "campaigns.accounts.sessions.Accounts"
_SESSION = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class Accounts(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        rows = sql.select(User, "id", [user_id])
        found = (User.from_db(connection.alias, list(row), list(row.values())) for row in rows)
        return next(filter(self.user_can_authenticate, found), None)


class SessionStore(db.SessionStore):
    """Its name is part of each session's signature."""

    def load(self) -> dict[str, Any]:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        if not (found := sql.run(_SESSION, self.session_key, now)):
            self._session_key = None
            return {}
        data = self.decode(found[0][0])
        if BACKEND_SESSION_KEY in data:
            data[BACKEND_SESSION_KEY] = BACKEND  # an earlier release's names Django's own
        return data
