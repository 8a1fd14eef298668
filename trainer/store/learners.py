"""Who is who. There are no accounts: a learner is the hash of a token that only their browser keeps."""

import hashlib
import re

_TOKEN = re.compile(r"[0-9a-f]{64}")


def learner_id(token: object) -> str | None:
    """The 64-character id under which this token's records are stored; None if it is not a token."""
    if not isinstance(token, str) or not _TOKEN.fullmatch(token):
        return None
    return hashlib.sha256(token.encode()).hexdigest()
