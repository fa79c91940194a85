"""Check's calls for a program that runs in the browser. They carry its output, never its source."""

from solver.check.browser.growth import LINEAR, Slowness, growth_map, growth_sides
from solver.check.browser.jobs import COUNTED_CELLS, Job, JobResult
from solver.check.browser.search import Finding, proceed
from solver.check.browser.wording import reword, verdict_of
from solver.check.mistakes import revealing_map
from solver.check.runs import Ending, Trial
from solver.check.stress import TIME_LIMIT
from solver.check.verdict import check_printed
from solver.core.grid import Numbers
from solver.core.messages import Message
from solver.core.problem import Problem
from solver.engine.calls.checking import MistakeData, ReportData, describe_mistake, describe_report
from solver.engine.protocol import (
    Cost,
    IncomingMap,
    MapRequest,
    Name,
    Record,
    Request,
    call,
    text_of,
)
from solver.problems import find_problem

WATCHED_CELLS = 400
_SHOWN_OUTPUT = 40_000  # characters


class GrowthBar(Record):
    side: int
    steps: int
    linear: int  # what a line that grows with the map would take, from the same start
    is_cut: bool


class Growth(Record):
    line: int
    caption: str
    bars: list[GrowthBar]


class ProgramVerdict(Record):
    verdict: str
    headline: str
    cause: str | None
    evidence: str | None
    mistakes: list[MistakeData]
    notes: list[str]
    growth: Growth | None
    map: IncomingMap | None
    # Of the run that failed:
    key: str | None
    stdout: str
    stderr: str
    report: ReportData | None


class SearchRequest(Request):
    problem: Name
    state: str
    results: list[JobResult]
    stop: bool

    @property
    def cost(self) -> Cost:
        return "large"


class SearchStep(Record):
    state: str
    jobs: list[Job]
    share: float
    label: str
    verdict: ProgramVerdict | None


@call
def search_step(request: SearchRequest) -> SearchStep:
    problem, lang = find_problem(request.problem), request.lang
    step = proceed(problem, request.state, request.results, request.stop)
    verdict = _describe_finding(step.finding, problem, lang) if step.finding else None
    return SearchStep(step.state, step.jobs, step.share, step.label.text(lang), verdict)


def _describe_finding(finding: Finding, problem: Problem, lang: str) -> ProgramVerdict:
    said, slowness = reword(finding, problem), finding.slowness
    failure, incoming = said.failure, None
    if slowness:
        incoming = IncomingMap.of(
            growth_map(slowness.shape, growth_sides(problem)[1], problem), slowness.shape
        )
    elif failure and said.kind is failure.kind:  # and not one that fails whatever the map
        incoming = IncomingMap.of(failure.grid, "counterexample")
    return ProgramVerdict(
        verdict=verdict_of(finding),
        headline=said.headline.text(lang),
        cause=text_of(said.cause and Message("stress.cause", cause=said.cause), lang),
        evidence=text_of(said.evidence, lang),
        mistakes=[describe_mistake(each, problem, lang) for each in said.mistakes],
        notes=[note.text(lang) for note in said.notes],
        growth=_describe_growth(slowness, lang) if slowness else None,
        map=incoming,
        key=failure.trial.key if failure else None,
        stdout=failure.run.stdout[:_SHOWN_OUTPUT].decode(errors="replace") if failure else "",
        stderr=failure.run.stderr.decode(errors="replace") if failure else "",
        report=describe_report(said.report, lang) if said.report else None,
    )


def _describe_growth(slowness: Slowness, lang: str) -> Growth:
    points = [
        (side, steps) for side, steps in zip(slowness.sides, slowness.counts, strict=False) if steps
    ]
    bars = [
        GrowthBar(side, steps, points[0][1] * LINEAR**index, is_cut=False)
        for index, (side, steps) in enumerate(points)
    ]
    bars[-1].is_cut = slowness.stopped
    unit = "runs" if slowness.kind == "lines" else "items"
    shape = Message(f"run.shape.{slowness.shape}")
    caption = Message(f"run.growth.{unit}", line=slowness.line, shape=shape)
    return Growth(slowness.line, caption.text(lang), bars)


class PlanRequest(MapRequest):
    watch: bool


class RunPlan(Record):
    """A job for the map on the board. Or why there is none, and a map that would do."""

    job: Job | None
    refusal: str | None = None
    instead: IncomingMap | None = None


@call
def plan_run(request: PlanRequest) -> RunPlan:
    problem, size = find_problem(request.problem), request.map
    most = WATCHED_CELLS if request.watch else COUNTED_CELLS
    refusal: Message | None
    if size.rows * size.cols > most:
        refusal = Message("run.too_large.watch" if request.watch else "run.too_large", cells=most)
    else:
        grid = request.solve().grid
        refusal = problem.constraints.violation(grid)
        if refusal is None:
            return RunPlan(Job.of(Trial("board", problem, lambda: grid, TIME_LIMIT, 0)))
    return RunPlan(
        None, refusal.text(request.lang), IncomingMap.of(revealing_map(problem), "small")
    )


class RunRequest(MapRequest):
    result: JobResult

    @property
    def cost(self) -> Cost:
        return "small" if self.map.rows * self.map.cols <= WATCHED_CELLS else "large"


class JudgedRun(Record):
    trouble: str | None  # in place of an output to judge
    report: ReportData | None = None
    theirs: Numbers | None = None  # what was printed for each cell


@call
def judge_run(request: RunRequest) -> JudgedRun:
    run = request.result.as_run()
    if run.ending is Ending.EXITED and run.status == 0:
        report = check_printed(run.stdout, request.solve())
        return JudgedRun(None, describe_report(report, request.lang), report.theirs)
    return JudgedRun(Message(f"run.ending.{run.ending}").text(request.lang))
