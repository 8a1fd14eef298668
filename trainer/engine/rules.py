"""Variants and house rules. A variant is only a set of defaults for the switches."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal

Variant = Literal["podkidnoy", "prostoy", "perevodnoy"]
ThrowIn = Literal["all", "neighbours", "attacker", "nobody"]

HAND_SIZE = 6
MIN_PLAYERS = 2
MAX_PLAYERS = 6
VARIANTS: dict[Variant, dict[str, Any]] = {
    "podkidnoy": {},
    "prostoy": {"throw_in": "attacker"},
    "perevodnoy": {"transfer": True},
}


@dataclass(frozen=True, slots=True)
class Rules:
    """Build these with `Rules.of`, which applies the variant's defaults."""

    variant: Variant = "podkidnoy"
    throw_in: ThrowIn = "all"
    transfer: bool = False
    early_transfer: bool = True
    several_at_once: bool = False
    add_after_take: bool = True
    six_at_most: bool = True
    five_at_first: bool = False
    defender_draws_last: bool = False
    pack: int = 36

    @staticmethod
    def of(variant: Variant = "podkidnoy", **switches: Any) -> "Rules":
        return replace(Rules(variant), **VARIANTS[variant] | switches)

    def as_variant(self, variant: Variant) -> "Rules":
        """House rules carry over, but for the switches that make a variant what it is."""
        defining = {name for switches in VARIANTS.values() for name in switches}
        return Rules.of(
            variant, **{name: value for name, value in self.house_rules.items() if name not in defining}
        )

    @property
    def house_rules(self) -> dict[str, Any]:
        """The switches that differ from the variant's defaults."""
        usual = Rules.of(self.variant)
        return {name: getattr(self, name) for name in SWITCHES if getattr(self, name) != getattr(usual, name)}

    @property
    def max_players(self) -> int:
        return min(MAX_PLAYERS, self.pack // HAND_SIZE)


# Each switch with the values that it takes.
SWITCHES: dict[str, tuple[Any, ...]] = {field.name: (False, True) for field in fields(Rules)[1:]} | {
    "throw_in": ("all", "neighbours", "attacker", "nobody"),
    "pack": (36, 24, 52),
}
