from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from characters import turns
        from combat.actions.spending import FightTurns

        turns.current = FightTurns()
