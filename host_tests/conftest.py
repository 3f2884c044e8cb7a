import platform

import pytest
from hypothesis import settings

from support import runtimes

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionfinish(session):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["runtimes"] = [[*runtimes.used], [*runtimes.missing]]


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    used, missing = getattr(node, "workeroutput", {}).get("runtimes", ([], []))
    runtimes.used.update(used)
    runtimes.missing.update(missing)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    yield  # The list of skipped tests comes first.
    line = ", ".join([f"Ran with CPython {platform.python_version()}", *sorted(runtimes.used)])
    if runtimes.missing:
        line += "; NOT with " + ", ".join(sorted(runtimes.missing))
    terminalreporter.write_line(line)
