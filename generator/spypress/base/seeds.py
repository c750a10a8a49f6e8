"""Seeds, and a separate random stream for each purpose, so that one draw never shifts another."""

import hashlib
import secrets
from random import Random

FIXED_SEED = 1963
MOST_SEED = 10**18
_FRESH_SEEDS = 10**9


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


def digest(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256("/".join(map(str, parts)).encode()).digest()[:16])


def seed_of_title(title: str) -> int:
    return digest(title) % _FRESH_SEEDS


def stream(seed: int, purpose: str) -> Random:
    return Random(digest(seed, purpose))
