"""Every question and output, on an input and on one about ten times as large: this finds the worst gap."""
import numpy as np

from .graph import vertices
from .harness import cached, header, row, run

COMMON = ["steps", "path", "count", "paths", "order", "layers", "distances", "distances --tree"]


def random_map(side, seed):
    cells = np.where(np.random.default_rng(seed).random((side, side)) < 0.2, ord("#"), ord(".")).astype(np.uint8)
    cells[:5, :5] = cells[-5:, -5:] = ord(".")
    cells[0, 0], cells[-1, -1] = ord("S"), ord("T")
    return cached(f"map-{side}-{seed}.txt", lambda stream: stream.writelines(text.tobytes().decode() + "\n" for text in cells))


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
        yield "graph", f"distances --output-format {output}", [*graph, *ends]
        yield "grid", f"distances --output-format {output}", [grid]
    movers = ["--moves 8", "--moves knight", "--wrap", "--break 1", "--straightest"]
    for question in [*COMMON, "info", "components", *(f"path {mover}" for mover in movers)]:
        yield "grid", question, [grid]
    for question in [*COMMON, "steps --moves=+3,-5,x7", "steps --moves=+3,-5,x7 --free x7"]:
        yield "line", question, ["--from", 1, "--to", top - 7, "--max", top]


def survey(bench):
    header("whole process", "small, s", "large, s", "growth")
    for (solver, question, small), (_, _, large) in zip(commands(bench, False), commands(bench, True)):
        times = [run(bench.breadth(solver, *question.split(), *words)).seconds for words in (small, large)]
        row(f"{solver} {question}", *times, times[1] / times[0])
