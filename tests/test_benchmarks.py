"""Most benchmarks are too slow for a test, and would otherwise break unseen when a name moves."""

import importlib

import pytest

from tests import toy

MODULES = sorted(
    ".".join(path.relative_to(toy.ROOT).with_suffix("").parts)
    for path in (toy.ROOT / "benchmarks").rglob("*.py")
)


@pytest.mark.parametrize("name", MODULES)
def test_a_benchmark_finds_what_it_imports(name):
    assert importlib.import_module(name).__name__ == name
