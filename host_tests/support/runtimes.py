"""Which runtimes the tests used, for the line that ends a run."""

import os

import pytest

REQUIRE_NODE = "PICO_SNAKE_REQUIRE_NODE"

used = set()
missing = set()


def unavailable(runtime, reason, *variables):
    """Skip the test, or fail it if any of `variables` is 1 in the environment."""
    missing.add(runtime)
    required = any(os.environ.get(variable) == "1" for variable in variables)
    (pytest.fail if required else pytest.skip)(reason)
