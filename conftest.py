"""Fixtures for every test folder, the games' own included, and which tests count as slow or thorough."""

import logging
import os
from pathlib import Path

import pytest

pytest_plugins = ["tests.browser.fixtures", "tests.site.fixtures"]

# These start a browser, a server or a database.
SLOW_FIXTURES = {"browser", "site", "server", "serve", "cluster", "postgres_url", "storage"}
# These start processes, fuzz, draw whole PDFs, play many games, or go through every card.
SLOW_PATHS = (
    "lab/*",
    "adapters/*",
    "paper/*",
    "classroom/*",
    "contract/test_rules.py",
    "test_bots.py",
    "test_hints.py",
    "test_cards.py",
    "test_typed_answers.py",
    "test_proxy.py",
    "test_limits.py",
    "test_figures.py",
    "test_pool.py",
    "test_fuzzing.py",
)

# Tests start programs in other folders, where `PYTHONPATH=src` would find nothing.
if _paths := os.environ.get("PYTHONPATH"):
    os.environ["PYTHONPATH"] = os.pathsep.join(str(Path(path).resolve()) for path in _paths.split(os.pathsep))


def pytest_itemcollected(item):
    if SLOW_FIXTURES.intersection(item.fixturenames) or any(map(item.path.match, SLOW_PATHS)):
        item.add_marker(pytest.mark.slow)
    if _left_to_test_all(item):
        item.add_marker(pytest.mark.thorough)


def _left_to_test_all(item):
    """`make test` has a quarter of an hour on two cores, and each test in Chromium takes seconds."""
    if smoke := item.get_closest_marker("smoke"):
        return bool(smoke.args) and item.callspec.id not in smoke.args
    return "browser" in item.fixturenames


@pytest.fixture(autouse=True)
def logging_on():
    """`wildtable simulate` can silence the log of its process, which later tests share."""
    logging.disable(logging.NOTSET)
