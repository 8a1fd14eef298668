"""Tables at which people play each other, with computer players in the empty seats."""

from trainer.tables.hall import DAYS_KEPT, Hall
from trainer.tables.table import PHRASES, Player, StoredRules, Table

__all__ = ["DAYS_KEPT", "PHRASES", "Hall", "Player", "StoredRules", "Table"]
