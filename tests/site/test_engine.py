"""The engine with only the packages that a browser has."""

import json
import subprocess
import sys

import pytest

from solver.core.messages import say
from solver.engine.protocol import CALLS
from tests.site import calls
from tests.support import ROOT

WITHOUT_THEM = """
import json, sys
sys.modules.update(dict.fromkeys(["scipy", "PIL", "matplotlib", "psutil", "streamlit"]))
import solver.hosts.site.worker
from tests.site.calls import failures
print(json.dumps(failures()))
"""


def test_every_call_has_a_request():
    assert {name for name, _ in calls.requests()} == set(CALLS)


@pytest.mark.slow
def test_every_call_answers_or_says_that_it_needs_the_installed_program():
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_THEM], cwd=ROOT)
    assert dict(json.loads(printed)) == dict.fromkeys(
        calls.NEED_INSTALL, say("en", "site.needs_install")
    )
