"""Every question and output, on an input and on one about ten times as large: this finds the worst gap."""
import random
import re

from .graph import vertices
from .harness import WORK, cached, header, package, row, run
from .tables import written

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


def costed_commands(bench, large):
    (file, _), ends = graph_words(bench, 20 if large else 17)
    graph = [written(file, "-rows.parquet", "*"), "--undirected", *ends]
    grid, top = random_map(3162 if large else 1000, bench.seed), 10**7 if large else 10**6
    for question in COMMON:
        if question not in ("order", "layers"):
            yield "graph", f"{question} --cost amount", graph
            yield "grid", f"{question} --moves 8 --diagonal sqrt2", [grid]
            yield "line", f"{question} --moves=+1:2,-1:3,*2:5", ["--from", 1, "--to", top - 7, "--max", top]
    for option in ("--cost #=9", "--cost #=9 --size 2", "--moves 8 --diagonal 1.5 --break 1", "--cost #=9 --draw survey.png"):
        yield "grid", f"path {option}", [grid]
    yield "cleaner", "path --cost #=9", [grid, "--from", "S", *stops(grid, bench.seed)]


def table_commands(bench, large):
    (file, _), ends = graph_words(bench, 20 if large else 17)
    table = [written(file, "-rows.parquet", "*"), "--undirected"]
    for question in ("path --rows", "path --where amount>=1000", "path --time second", "path --time second --cost amount", "distances --time second"):
        yield "graph", question, [*table, *ends]
    yield "graph", "distances --output-format parquet", [*table, *ends]
    for output in ("csv", "parquet", "graphml", "gexf", "dot"):
        yield "graph", f"subgraph --max-depth 2 --where amount>=1000 --output-format {output}", [*table, *ends[:2]]
    yield "graph", "info --two-sided", table


def many_commands(bench, large):
    (file, _), ends = graph_words(bench, 20 if large else 17)
    for question in ("components --strong", "components --members", "cycle", "sort"):
        yield "graph", question, [file, "--directed"]
    some = [f"--from={vertex}" for vertex in vertices(file, 64, bench.seed)]
    yield "graph", "table", [file, "--undirected", *some, *(word.replace("from", "to") for word in some)]
    yield "graph", "cycle", [file, "--undirected", *ends[:2]]
    ends, listed = vertices(file, 20_000, bench.seed), WORK / f"{file.stem}.pairs"
    listed.write_text("".join(f"{a} {b}\n" for a, b in zip(ends[::2], ends[1::2])))
    yield "graph", "count", [file, "--undirected", "--pairs", listed]
    yield "graph", "diameter", [bench.generated("uniform", 14 if large else 11), "--undirected"]  # Bounds rule out little here.
    small, _ = graph_words(bench, 14 if large else 11)  # These take a search from every vertex.
    for question in ("hops", *(f"centrality --measure {measure}" for measure in ("harmonic", "closeness", "eccentricity", "betweenness"))):
        yield "graph", question, small


def map_commands(bench, large):
    grid = random_map(3162 if large else 1000, bench.seed)
    for option in ("--moves hex --hex odd-r", "--one-way", "--beside", "--portal T", "--radius 0.5", "--moves 8 --smooth"):
        for question in ("path", "layers"):
            if question == "path" or option not in ("--beside", "--moves 8 --smooth"):
                yield "grid", f"{question} {option}", [grid]


def survey(bench, listed=commands):
    header("question", "small, s", "large, s", "growth", "large as a batch line, s")
    for (solver, question, small), (_, _, large) in zip(listed(bench, False), listed(bench, True)):
        times = [run(bench.breadth(solver, *question.replace("survey.", f"{WORK}/survey.").split(), *words)).seconds for words in (small, large)]
        line = WORK / "survey.batch"
        line.write_text(" ".join(map(str, [solver, re.sub(r"(?<=--output-format )\w+", "json", question), *large])))
        row(f"{solver} {question}", *times, times[1] / times[0], run(bench.breadth("batch", line)).seconds)


def java(bench):
    columns = []
    for large in (False, True):
        (graph, _), (_, start, _, target) = graph_words(bench, 20 if large else 17)
        words = [graph, start, target, random_map(3162 if large else 1000, bench.seed), 10**7 if large else 10**6,
                 written(graph, "-rows.parquet", "*"), graph_words(bench, 14 if large else 11)[0][0]]
        columns.append([line.split("\t") for line in run(bench.java("JavaCalls", *words)).text().splitlines()])
    header("call", "small, first, s", "large, first, s", "large, third, s", "growth")
    for (call, small, _), (_, first, third) in zip(*columns):
        row(call, float(small), float(first), float(third), float(first) / float(small))
