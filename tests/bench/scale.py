"""`npm test` runs each part once at a tiny size, so that none can stop working unnoticed."""

import os

IS_TINY = bool(os.environ.get("GRIDLENS_BENCH_TINY"))


def sized(full, tiny):
    return tiny if IS_TINY else full


def turns(full):
    return min(sized(full, 1), int(os.environ.get("GRIDLENS_TURNS", full)))
