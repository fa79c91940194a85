import inspect
import re

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.driver import Tab
from tests.browser.relay import link_to
from tests.browser.server import Server
from tests.site import hosting

# A name that is not localhost, so that the browser treats it as a classroom's plain HTTP.
CLASSROOM_HOST = "classroom.test"
FLAGS = (f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1", "--process-per-site")
USUAL = {"viewport": {"width": 1366, "height": 650}, "locale": "en-US"}
_CHOOSES_ITS_HOST = re.compile(r"\burl=|\.route\(")


def pytest_generate_tests(metafunc):
    """A test of the page runs on the static site too: in CI, only if it is marked `both_hosts`."""
    marked = metafunc.definition.get_closest_marker
    if "host" not in metafunc.fixturenames or marked("server_only"):
        return
    if not _CHOOSES_ITS_HOST.search(inspect.getsource(metafunc.function)):
        marks = [] if marked("both_hosts") else [pytest.mark.thorough]
        hosts = ["server", pytest.param("static_site", marks=marks)]
        metafunc.parametrize("host", hosts, indirect=True)


@pytest.fixture
def host(request):
    return request.getfixturevalue(getattr(request, "param", "server"))


@pytest.fixture(scope="session")
def static_site(tmp_path_factory):
    with hosting.serving(hosting.built_once(tmp_path_factory)) as running:
        yield running


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, *FLAGS)


@pytest.fixture(scope="session")
def warm_profile(playwright, server, tmp_path_factory):
    """On disk, since storage behaves differently there. It keeps its cache from test to test."""
    folder = tmp_path_factory.mktemp("profile")
    context = chromium.launch_profile(playwright, folder, *FLAGS, **USUAL)
    [idle] = context.pages
    idle.goto(server.url + "wallbreak/board/version")
    return context, context.new_cdp_session(idle)


@pytest.fixture
def new_tab(request, host, warm_profile):
    """Opens tabs, each in a browser profile with nothing stored unless it is `beside` another.

    A test's first tab is in the profile on disk, if it asks for no option but a viewport.
    Options are those of Playwright's `new_context`: `locale="ko-KR"`, `color_scheme="dark"`, …
    """
    (warm, devtools), tabs = warm_profile, []

    def open_tab(address="", *, beside=None, url=host.url, **options):
        if beside:
            context = beside.page.context
        elif not tabs and options.keys() <= {"viewport"}:
            context, stores = warm, "indexeddb,local_storage"
            devtools.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": stores})
        else:
            context = request.getfixturevalue("browser").new_context(**USUAL | options)
        tabs.append(Tab(context.new_page(), url))
        if "viewport" in options:
            tabs[-1].page.set_viewport_size(options["viewport"])
        return tabs[-1].open(address)

    yield open_tab
    faults = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        if not tab.page.is_closed():
            faults += tab.page.get_by_test_id("stException").all_text_contents()
    for tab in tabs:
        if tab.page.context is not warm:
            tab.page.context.close()
        elif not tab.page.is_closed():
            tab.page.goto("about:blank")  # so that its last save comes before the next test
            tab.page.close()
    assert not faults


@pytest.fixture
def link(server):
    """A connection that a test can slow, cut or hang: open a tab with `url=link.url`."""
    with link_to(server.port) as relay:
        yield relay


@pytest.fixture
def tab(new_tab):
    return new_tab()
