"""Django's settings. Everything that differs between sites comes from the environment."""

import os
from datetime import timedelta
from importlib.metadata import distribution
from pathlib import Path

import django
import django_stubs_ext

from config import environment, folders
from config.paths import RESOURCES

django_stubs_ext.monkeypatch()

DATA_DIR = folders.data_dir()
SECRET_KEY = os.environ.get("PRIVAL_SECRET_KEY") or environment.secret_key(DATA_DIR)
DEBUG = os.environ.get("PRIVAL_DEBUG") == "1"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

# Where other people reach the site, without a trailing slash; "" when unknown. `serve` then fills it in.
PUBLIC_URL = environment.public_url()
if PUBLIC_URL:
    ALLOWED_HOSTS.append(environment.host_of(PUBLIC_URL))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    # uvicorn learns the scheme and the visitor's address from the proxies in FORWARDED_ALLOW_IPS.
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

MEMORY = bool(environment.whole_number("PRIVAL_MEMORY", 1))  # see campaigns.memory
REQUESTS_A_MINUTE = environment.whole_number("PRIVAL_REQUESTS_A_MINUTE", 6000)  # 0 lifts both limits
GUEST_FORMS_A_MINUTE = 120 if REQUESTS_A_MINUTE else 0
MAX_REQUEST_BYTES = 16 * 2**20

TELEGRAM_TOKEN = os.environ.get("PRIVAL_TELEGRAM_TOKEN", "").strip()  # or the one that admin holds
TELEGRAM_API = (os.environ.get("PRIVAL_TELEGRAM_API") or "https://api.telegram.org").rstrip("/")
DISCORD_API = (os.environ.get("PRIVAL_DISCORD_API") or "https://discord.com").rstrip("/")

INSTALLED_APPS = [
    "config",
    "demo",
    "chat",
    "archives",
    "story",
    "world",
    "combat",
    "scenes",
    "characters",
    "inventory",
    "campaigns",
    "axes",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "config.callers.KnownCallers",
    "django.middleware.locale.LocaleMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.middleware.restore_notice",
    "config.middleware.StorageFaults",
    "config.middleware.request_rate",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
FORM_RENDERER = "campaigns.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "config.templating.backend.Jinja",
        "NAME": "jinja",
        "DIRS": [RESOURCES / "templates", Path(django.__file__).with_name("forms") / "jinja2"],
    },
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [RESOURCES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n", "django.templatetags.static"],
        },
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "campaigns.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
# By name and address together, so that a stranger's guesses cannot lock the owner out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_ENABLE_ADMIN = AXES_VERBOSE = False
AXES_USERNAME_CALLABLE = "campaigns.accounts.throttling.guessed_name"
AXES_LOCKOUT_CALLABLE = "campaigns.accounts.throttling.locked_out"
LOGIN_URL = "/accounts/login/"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL
SESSION_COOKIE_AGE = 90 * 24 * 3600

LANGUAGE_CODE = "ru"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [RESOURCES / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
# Only django-leaflet's files are used: as an app it would need GDAL.
STATICFILES_DIRS = [RESOURCES / "static", distribution("django-leaflet").locate_file("leaflet/static")]
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{12}\.\w+$"  # its own test looks each name up, at every start
STATIC_ROOT = DATA_DIR / "static"
MEDIA_ROOT = DATA_DIR / "uploads"  # no address leads here: see campaigns.files.uploads
STORAGES = {
    "default": environment.upload_storage(),
    "staticfiles": {"BACKEND": "config.assets.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "loggers": {
        "django": {"handlers": ["console"], "level": "ERROR"},
        "axes": {"handlers": ["console"], "level": "ERROR"},
        # It would quote an answer that it cannot read, and a proxy's error page may hold the token.
        "telegram": {"level": "CRITICAL"},
        # The error page explains it; the log would advise editing this file.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
