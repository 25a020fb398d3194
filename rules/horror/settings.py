"""What the book leaves open and each campaign may set. The defaults are our rulings."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    fixed_criticals: bool = False
    fumble_from: int = 96
    critical_deals_most: bool = True
    critical_beats_parry: bool = True
    early_price_bands: bool = False
    sanity_skills_start: int = 0
    sanity_skills_bought: bool = False
    starting_money: int = 150
    criticals_per_advance: int = 2
    average_agility: int = 5
    percent_per_agility: int = 5
    parries_per_round: int = 1
    parry_needs_skill: bool = True
    initiative_die: int = 10
    extra_action_penalty: int = 30
    failed_draw_spends_action: bool = True
    diagonal_cost: int = 1
    death_at_strengths: int = 1
    first_aid_die: int = 4
    night_heals: int = 1
    timers_repeat: bool = False
    night_steadies: int = 1
    madness_penalty: int = 5
    trader_pays_percent: int = 50
    charm_price_percent: int = 10
    attitude_price_percent: int = 20
    gm_approves: bool = False
    unidentified_cost: int = 20
    forced_march: bool = False
    poor_light_penalty: int = 20
    cover_penalty: int = 20
    sight_cells: int = 24
    shared_sight: bool = False
    notice_hazards: bool = True
    escape_traps: bool = True


DEFAULTS = Settings()
