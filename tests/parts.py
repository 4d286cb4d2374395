"""What a test does when a part that it needs is missing. No test skips in any other way.

A mark such as `skipif(os.name != "posix")` is for a system that can never have the part.
"""

import importlib
import os
from contextlib import contextmanager

import pytest

from voicegm.errors import VoicegmError


def lacking(reason):
    """For a part that `.ci/run` provides: the test fails under CI, and skips elsewhere."""
    __tracebackhide__ = True
    if os.environ.get("CI"):
        pytest.fail(f"CI must have this part. {reason}")
    pytest.skip(reason, allow_module_level=True)


def out_of_reach(reason):
    """For a part that CI cannot have, such as the recordings of real speech: the test skips."""
    __tracebackhide__ = True
    pytest.skip(reason, allow_module_level=True)


@contextmanager
def fetching():
    """Take a model or a voice that cannot be made ready here for a part that is `lacking`."""
    try:
        yield
    except VoicegmError as error:
        lacking(str(error))


def module(name, reason):
    """Import a package that `.ci/run` installs apart from our own dependencies."""
    __tracebackhide__ = True
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        return lacking(reason)
