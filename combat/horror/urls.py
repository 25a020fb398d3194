from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.views.base import button
from campaigns.views.real_dice import rolling_button
from combat.horror.actions import attacks, moves, throws, weapons
from combat.horror.phantoms import actions as phantoms
from combat.horror.phantoms import views as phantom_views
from combat.horror.views import attacks as attack_views
from combat.horror.views import throws as throw_views

_of_a_character = [
    path("attack/<slug:weapon_key>/", attack_views.attack, name="horror-attack"),
    path("throw/<slug:weapon_key>/", throw_views.throw, name="horror-throw"),
    path("reload/<slug:weapon_key>/", button(weapons.reload), name="horror-reload"),
    path("clean/<slug:weapon_key>/", button(weapons.clean), name="horror-clean"),
    path("break/<slug:weapon_key>/", button(weapons.judge_break), {"breaks": True}, name="horror-break"),
    path("spare/<slug:weapon_key>/", button(weapons.judge_break), {"breaks": False}, name="horror-spare"),
    path("move/<slug:gait>/", button(moves.move), name="horror-move"),
    path("treat/", attack_views.treat, name="horror-treat"),
    path("standing-order/<slug:wish>/", button(attacks.order_parry), name="horror-order-parry"),
    path(
        "blows/<slug:blow_id>/parry/",
        rolling_button(attacks.answer_blow, _("Parry it")),
        {"parry": True},
        name="horror-parry",
    ),
    path(
        "blows/<slug:blow_id>/take/",
        rolling_button(attacks.answer_blow, _("Take the blow")),
        {"parry": False},
        name="horror-take-blow",
    ),
    path("grenades/<slug:grenade_id>/back/", throw_views.throw_back, name="horror-throw-back"),
    path(
        "grenades/<slug:grenade_id>/off/",
        rolling_button(throws.set_off, _("Let it go off")),
        name="horror-set-off",
    ),
]

urlpatterns = [
    path("phantoms/", phantom_views.conjure, name="horror-phantom"),
    path("phantoms/<slug:character_id>/spare/", button(phantoms.spare), name="horror-spare-phantom"),
    path("phantoms/<slug:character_id>/dispel/", button(phantoms.dispel), name="horror-dispel"),
    path("fight/<slug:character_id>/", include(_of_a_character)),
]
