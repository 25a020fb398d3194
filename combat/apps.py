from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import FOLLOW_UPS, LEARNING, WATCHERS
        from campaigns.selectors import journal_filters, waiting
        from characters import turns
        from characters.horror.prompts import QUESTIONS
        from combat import offers
        from combat.actions import line_up, naming, spending, tokens
        from combat.actions.turns import close_the_round
        from combat.game import GAMES
        from combat.horror.game import HorrorCombat
        from combat.horror.phantoms import selectors as phantoms
        from combat.waiting import own_turn
        from combat.zone.game import ZoneCombat
        from scenes.play.placing import OPENED
        from scenes.table.offers import AT_A_SPOT, FOR_THE_ACTOR

        GAMES.add(ZoneCombat(), HorrorCombat())
        turns.TURNS.add(spending.FightTurns())
        LEARNING.add(naming.number_those_met_alone, order=2)  # after the scenes and the story have met them
        FOLLOW_UPS.add(line_up.show_those_left, naming.keep_names_apart, close_the_round)
        WATCHERS.add(tokens.watch_owed_turns)
        OPENED.add(tokens.follow_the_party)
        FOR_THE_ACTOR.add(offers.for_the_actor)
        waiting.SOURCES.add(own_turn, order=-1)
        journal_filters.FIGHT_KINDS.add("combat", "grid", *(kind for game in GAMES for kind in game.kinds))
        QUESTIONS.add(phantoms.on_madness)
        AT_A_SPOT.add(phantoms.at_a_spot)
