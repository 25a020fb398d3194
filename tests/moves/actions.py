"""Every action that the product has, whether or not anything has imported it yet."""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from django.apps import apps

from campaigns.engine import perform
from tests.servers import ROOT

for app in apps.get_app_configs():
    if Path(app.path).parent == ROOT:
        for module in walk_packages([app.path], f"{app.name}."):
            import_module(module.name)

ACTIONS = {kind.name: kind.run for kind in perform.KINDS if not kind.run.__module__.startswith("tests.")}
