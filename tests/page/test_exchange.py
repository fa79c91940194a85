import base64

from solver.formats.link import pack_walls
from solver.page.exchange import Exchange
from solver.page.session import Session
from tests import oracle
from tests.browser.wire import read_frame, request_for
from tests.support import noise


def answer(exchange, request):
    exchange.receive(request)
    return read_frame(exchange.frame(panels_stale=False))


def changed_run(walls, revision, since, start, end):
    request = request_for(walls, revision)
    run = base64.b64encode(pack_walls(walls)[start:end]).decode()
    request["map"] |= {"walls": run, "since": since, "offset": start}
    return request


def test_a_changed_run_is_laid_over_the_answered_revision():
    exchange, walls = Exchange(Session("en")), noise(9, 7)
    answer(exchange, request_for(walls, 1))
    walls.flat[17:30] ^= True
    (window,) = answer(exchange, changed_run(walls, 2, 1, 2, 4))["answer"]["windows"]
    assert window["values"].reshape(9, 7).tolist() == oracle.break_counts(walls.tolist())


def test_a_run_over_a_revision_that_is_not_held_asks_for_all_the_walls():
    exchange, walls = Exchange(Session("en")), noise(9, 7)
    assert answer(exchange, changed_run(walls, 5, 4, 2, 4))["needsWalls"]
    answer(exchange, request_for(walls, 6))
    assert answer(exchange, changed_run(walls, 8, 7, 2, 4))["needsWalls"]
