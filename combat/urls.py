from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.views.base import button
from campaigns.views.real_dice import rolling_button
from combat.actions import line_up, turns
from combat.forecast.views import panel as forecast
from combat.throwing.views import throw
from combat.views import line_up as line_up_views
from combat.views import screen
from combat.views.my_turn import my_turn

_of_a_combatant = [
    path("end-turn/<int:round>/", rolling_button(turns.end_turn, _("End turn")), name="end-turn"),
    path("delay/<int:round>/", button(turns.delay), name="delay"),
    path("step-in/", button(turns.step_in), name="step-in"),
    path("give-turn/", button(turns.give_turn), name="give-turn"),
    path("menu/", line_up_views.row_menu, name="row-menu"),
    path("initiative/", line_up_views.initiative, name="initiative"),
    path("leave/", button(line_up.leave), name="leave-fight"),
    path("throw/", throw, name="throw"),
    path("hide/", button(line_up.hide), name="hide"),
    path("reveal/", button(line_up.reveal), name="reveal"),
]

urlpatterns = [
    path("screen/", screen.screen, name="screen"),
    path("fight/my-turn/", my_turn, name="my-turn"),
    path("fight/join/", line_up_views.join, name="join-fight"),
    path("fight/join/numbers/", line_up_views.join, {"by_numbers": True}, name="join-by-numbers"),
    path(
        "fight/start/<slug:scene_id>/", rolling_button(line_up.start, _("Start a fight")), name="start-fight"
    ),
    path("fight/forecast/", forecast, name="forecast"),
    path("fight/forecast/numbers/", forecast, {"by_numbers": True}, name="forecast-by-numbers"),
    path("fight/end/", rolling_button(line_up.end_fight, _("End the fight")), name="end-fight"),
    path("fight/<slug:character_id>/", include(_of_a_combatant)),
]
