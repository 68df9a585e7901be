"""Every question and output, on an input and on one about ten times as large: this finds the worst gap."""
import random

from .graph import vertices
from .harness import WORK, cached, header, package, row, run

COMMON = ["steps", "path", "count", "paths", "order", "layers", "distances", "distances --tree"]


def random_map(side, seed):
    np = package("numpy")
    cells = np.where(np.random.default_rng(seed).random((side, side)) < 0.2, ord("#"), ord(".")).astype(np.uint8)
    cells[:5, :5] = cells[-5:, -5:] = ord(".")
    cells[0, 0], cells[-1, -1] = ord("S"), ord("T")
    return cached(f"map-{side}-{seed}.txt", lambda stream: stream.writelines(text.tobytes().decode() + "\n" for text in cells))


def stops(grid, seed):
    """Twelve cells in a corner of the map, since the digits of a count grow with their distances."""
    rng, side = random.Random(seed), len(grid.read_text().split()) // 10
    return [f"--visit={rng.randrange(side)},{rng.randrange(side)}" for _ in range(12)]


def graph_words(bench, size):
    file = bench.generated("kronecker", size, bench.seed + 1)
    start, target = vertices(file, 2, bench.seed)
    return [file, "--undirected"], ["--from", start, "--to", target]


def commands(bench, large):
    graph, ends = graph_words(bench, 20 if large else 17)
    grid, top = random_map(3162 if large else 1000, bench.seed), 10**7 if large else 10**6
    for question in COMMON:
        yield "graph", question, [*graph, *ends]
    for question in ("info", "components", "diameter", "bipartite"):
        yield "graph", question, graph
    for output in ("json", "csv"):
        for question in ("order", "distances", "distances --tree"):
            yield "graph", f"{question} --output-format {output}", [*graph, *ends]
            yield "grid", f"{question} --output-format {output}", [grid]
    for picture in ("png", "svg", "html"):
        yield "graph", f"path --draw survey.{picture}", [*graph, *ends]
        yield "grid", f"path --draw survey.{picture}", [grid]
    movers = ["--moves 8", "--moves knight", "--wrap", "--break 1", "--straightest", "--size 2 --closest"]
    for question in [*COMMON, "info", "components", *(f"path {mover}" for mover in movers)]:
        yield "grid", question, [grid]
    for question in ("steps", "path", "count"):
        yield "cleaner", question, [grid, "--from", "S", *stops(grid, bench.seed), "--skip-unreachable"]
    for question in [*COMMON, "steps --moves=+3,-5,x7", "steps --moves=+3,-5,x7 --free x7"]:
        yield "line", question, ["--from", 1, "--to", top - 7, "--max", top]


def survey(bench):
    header("question", "small, s", "large, s", "growth", "large as a batch line, s")
    for (solver, question, small), (_, _, large) in zip(commands(bench, False), commands(bench, True)):
        times = [run(bench.breadth(solver, *question.replace("survey.", f"{WORK}/survey.").split(), *words)).seconds for words in (small, large)]
        line = WORK / "survey.batch"
        line.write_text(" ".join(map(str, [solver, question.replace("csv", "json"), *large])))
        row(f"{solver} {question}", *times, times[1] / times[0], run(bench.breadth("batch", line)).seconds)


def java(bench):
    columns = []
    for large in (False, True):
        (graph, _), (_, start, _, target) = graph_words(bench, 20 if large else 17)
        words = [graph, start, target, random_map(3162 if large else 1000, bench.seed), 10**7 if large else 10**6]
        columns.append([line.split("\t") for line in run(bench.java("JavaCalls", *words)).text().splitlines()])
    header("call", "small, first, s", "large, first, s", "large, third, s", "growth")
    for (call, small, _), (_, first, third) in zip(*columns):
        row(call, float(small), float(first), float(third), float(first) / float(small))
