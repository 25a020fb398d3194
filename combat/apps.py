from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns import waiting
        from campaigns.selectors import sifting
        from characters import turns
        from combat.actions.spending import FightTurns
        from combat.waiting import own_turn

        turns.current = FightTurns()
        waiting.SOURCES.insert(0, own_turn)
        sifting.FIGHT_APPS.append(self.name)
