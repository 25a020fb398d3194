from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import FOLLOW_UPS
        from campaigns.selectors import journal_filters, waiting
        from characters import turns
        from combat.actions import naming, spending
        from combat.actions.turns import close_the_round
        from combat.waiting import own_turn

        turns.current = spending.FightTurns()
        FOLLOW_UPS.extend([naming.keep_names_apart, close_the_round])
        waiting.SOURCES.insert(0, own_turn)
        journal_filters.FIGHT_APPS.append(self.name)
