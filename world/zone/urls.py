from django.urls import path

from characters.zone.views.hazards import hazard
from world.zone.anomaly_form import AnomalyForm

urlpatterns = [
    path("hazards/anomaly/", hazard(AnomalyForm), name="zone-anomaly"),
]
