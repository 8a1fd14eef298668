"""The solver and the play-outs restate the rules on bit masks, for speed. Neither may overlook a switch."""

from trainer.engine import SWITCHES

# These change only the deal or the wording of a result, but for the last: everybody is taken to wait.
_BESIDE_THE_PLAY = {"redeal_on_five", "next_lead", "epaulettes", "no_waiting"}


def account_for(*, restated: str, moot: str = "") -> None:
    """Called on import, so that a new switch stops the program until somebody has thought about it."""
    if overlooked := SWITCHES.keys() - _BESIDE_THE_PLAY - {*restated.split(), *moot.split()}:
        raise NotImplementedError(f"These switches are neither restated nor moot: {sorted(overlooked)}")
