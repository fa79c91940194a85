import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.support import drawn, wallbreak

WALLS = drawn("00100/00100/11101/01010").walls.tolist()
SWEEP_CHARTS = ("groups_per_cell", "largest_share", "spanning_share", "mean_break_count")


def part(tab, key):
    return tab.page.locator(f".st-key-{key}")


def marks(tab, chart, words):
    """A chart's marks, by what they say to a screen reader."""
    return part(tab, f"chart-{chart}").locator(f'path[aria-label*="{words}"]')


def start_sweep(tab, size, trials, seed=0):
    for name, value in (("size", size), ("trials", trials), ("seed", seed)):
        part(tab, f"sweep-{name}").locator("input").fill(str(value))
    part(tab, "sweep-run").get_by_role("button").click()


@pytest.fixture
def exploring(new_tab):
    tab = new_tab("?mode=explore").upload(oracle.break_input(WALLS))
    expect(part(tab, "chart-sizes")).to_contain_text("5 groups; the largest holds 42%")
    return tab


def test_the_best_walls_are_shown_broken_and_restored(exploring):
    tab, counts = exploring, oracle.break_counts(WALLS)
    ranked = sorted((-n, r, c) for r, row in enumerate(counts) for c, n in enumerate(row) if n)
    expect(tab.page.locator('[class*="st-key-best-wall-"]')).to_contain_text(
        [f"({row}, {col})" for _, row, col in ranked]
    )
    part(tab, "show-wall-3").get_by_role("button").click()
    expect(tab.page.get_by_test_id("explanation")).to_contain_text(str(ranked[2][1:]))

    tab.changes(part(tab, "break-wall-1").get_by_role("button").click)
    broken = [list(row) for row in WALLS]
    broken[ranked[0][1]][ranked[0][2]] = False
    assert tab.saved_map() == oracle.break_input(broken)
    expect(part(tab, "chart-sizes")).to_contain_text(f"{len(oracle.groups(broken))} groups")
    tab.press("Undo")
    assert tab.settled().saved_map() == oracle.break_input(WALLS)


def test_the_charts_follow_the_map_the_problem_and_the_language(exploring):
    tab = exploring
    expect(marks(tab, "sizes", "Size (cells): 1; Groups: 3")).to_have_count(1)
    tab.click(3, 0)
    expect(marks(tab, "sizes", "Size (cells): 1; Groups: 2")).to_have_count(1)
    expect(marks(tab, "digits", "output: 0; Share of all cells (%): 65%; Cells: 13")).to_have_count(
        1
    )

    tab.press("Distances")
    expect(marks(tab, "reach", "-1 (no way); Share of all cells (%): 30%; Cells: 6")).to_have_count(
        1
    )
    expect(part(tab, "chart-distances")).to_contain_text("is 2 steps away")
    expect(part(tab, "chart-digits")).to_have_count(0)
    tab.press("한국어")
    expect(part(tab, "chart-sizes").locator("svg.marks")).to_contain_text("그룹 크기 분포")


def test_maps_with_nothing_to_chart_say_why(exploring):
    tab = exploring.upload("2 2\n00\n00\n")
    expect(part(tab, "chart-counts")).to_contain_text("no walls")
    tab.upload("2 2\n11\n11\n")
    expect(part(tab, "chart-sizes")).to_contain_text("no open cells")
    tab.press("Distances")
    expect(tab.page.get_by_text("Open a cell on the map")).to_be_visible()
    start_sweep(tab, 1, 1)
    expect(part(tab, "chart-mean_break_count").locator("svg.marks")).to_contain_text("40.7254%")


def test_a_sweep_marks_the_current_map_and_downloads_what_the_command_prints(exploring):
    tab = exploring
    start_sweep(tab, 12, 5, seed=3)
    for chart in SWEEP_CHARTS:
        expect(part(tab, f"chart-{chart}")).to_contain_text("Threshold 40.7254%")
        expect(marks(tab, chart, "40.0%; This map")).to_have_count(1)

    # A stroke moves the mark within the same drawing: building charts anew would delay painting.
    drawing = part(tab, "chart-spanning_share").locator("svg.marks").element_handle()
    tab.click(2, 2)
    expect(marks(tab, "spanning_share", "35.0%; This map")).to_have_count(1)
    assert drawing.evaluate("element => element.isConnected")

    part(tab, "chart-spanning_share").hover()
    expect(part(tab, "chart-spanning_share").get_by_label("Fullscreen")).to_be_visible()
    expect(part(tab, "chart-spanning_share").get_by_label("Show data")).to_be_hidden()

    name, content = tab.download(part(tab, "sweep-download").get_by_role("button"))
    densities = ",".join(line.split(",")[0] for line in content.decode().splitlines()[1:])
    printed = wallbreak("sweep", "--size", 12, "--trials", 5, "--seed", 3, "--densities", densities)
    assert (name, content) == ("sweep-12x12-trials5-seed3.csv", printed.stdout)


def test_a_long_sweep_is_bounded_lets_one_paint_and_can_be_cancelled(exploring):
    tab = exploring
    start_sweep(tab, 1000, 1000)
    expect(tab.page.get_by_text("too much work")).to_be_visible()
    start_sweep(tab, 1000, 11)
    expect(part(tab, "sweep-progress")).to_contain_text("Solving random maps")
    expect(tab.page.get_by_text("too much work")).to_have_count(0)
    tab.changes(lambda: tab.click(0, 0))
    part(tab, "cancel-sweep").get_by_role("button").click()
    expect(part(tab, "sweep-progress")).to_have_text("Cancelled.")
    expect(part(tab, "sweep-download")).to_have_count(0)
