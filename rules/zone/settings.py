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
    protection_cap: int = 100
    bleeding_difficulty_base: int = 2
    bleeds_stack: bool = True


DEFAULTS = Settings()
