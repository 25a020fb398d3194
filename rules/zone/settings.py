"""What the book leaves open and each campaign may set. The defaults are our rulings."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    check_die: int = 6
    stat_adds_to_skill: bool = True
    hide_resistance: bool = True
    load_base: int = 10
    load_per_strength: int = 2
    overload_penalty: int = 1
    xp_for_success: int = 4
    xp_for_failure: int = 1
    initiative_die: int = 6
    base_speed: int = 4
    darkness_penalty: int = 1
    agility_dodges_melee: bool = True
    reveal_at: int = 4
    burst_rounds: int = 3
    buckshot_die: int = 3
    club_damage: int = 5
    repair_percent: int = 25
    botched_repair_percent: int = 10
    protection_cap: int = 100
    bleeding_difficulty_base: int = 2
    bleeds_stack: bool = True
    emitter_period_minutes: int = 60
    notice_anomalies: bool = True
    escape_anomalies: bool = True
    mental_check_halves: bool = True
    night_restores_percent: int = 100
    healing_in_field: int = 5
    healing_in_safety: int = 20
    healing_with_doctor: int = 40
    stash_money_step: int = 100
    stash_hidden_from: int = 3
    stash_locked_from: int = 4
    stash_trapped_from: int = 6
    stash_trap_step: int = 5
    loot_cap_bonus: int = 1
    loot_quality_dice: int = 2
    trader_pays_percent: int = 50
    charm_price_percent: int = 10
    attitude_price_percent: int = 20
    unidentified_cost: int = 500
    gm_approves: bool = False
    forced_march: bool = False
    sight_cells: int = 24
    shared_sight: bool = False
    bolt_cells: int = 6
    detectors_tell_distance: bool = True


DEFAULTS = Settings()
