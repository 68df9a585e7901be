"""Every question and output, on an input and on one about ten times as large: this finds the worst gap."""
import numpy as np

from .graph import vertices
from .harness import WORK, cached, header, row, run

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


def spellings(count, edges):
    """One graph in each format that the topic graph-formats leaves out."""
    rows = [[] for _ in range(count + 1)]
    for a, b in edges:
        rows[a].append(b)
        rows[b].append(a)
    each = lambda pattern: "".join(pattern.format(a, b) for a, b in edges)
    nodes = lambda pattern: "".join(pattern.format(vertex) for vertex in range(1, count + 1))
    yield "mtx", f"%%MatrixMarket matrix coordinate pattern general\n{count} {count} {len(edges)}\n" + each("{} {}\n")
    yield "dimacs", f"p sp {count} {len(edges)}\n" + each("a {} {} 1\n")
    yield "contest", f"{count} {len(edges)}\n" + each("{} {}\n")
    yield "metis", f"{count} {len(edges)}\n" + "".join(" ".join(map(str, near)) + "\n" for near in rows[1:])
    yield "adjacency", "".join(" ".join(map(str, [vertex, *near])) + "\n" for vertex, near in enumerate(rows))
    yield "lists", str(rows)
    yield "dot", "graph {\n" + each("{} -- {};\n") + "}"
    yield "gml", "graph [\n" + nodes("node [ id {} ]\n") + each("edge [ source {} target {} ]\n") + "]"
    yield "graphml", "<graphml><graph>\n" + nodes('<node id="{}"/>\n') + each('<edge source="{}" target="{}"/>\n') + "</graph></graphml>"


def formats(bench):
    times = {}
    for count in (30_000, 300_000):
        ends = np.sort(np.random.default_rng(bench.seed).integers(1, count + 1, (10 * count, 2)))
        for name, text in spellings(count, [pair for pair in np.unique(ends, axis=0).tolist() if pair[0] != pair[1]]):
            (WORK / "spelled").write_text(text)
            command = bench.breadth("graph", "info", WORK / "spelled", "--undirected", "--input-format", name)
            times.setdefault(name, []).append(run(command).seconds)
    header("whole process", "300,000 edges, s", "3 million, s", "growth")
    for name, (small, large) in times.items():
        row(name, small, large, large / small)


def survey(bench):
    header("question", "small, s", "large, s", "growth", "large as a batch line, s")
    for (solver, question, small), (_, _, large) in zip(commands(bench, False), commands(bench, True)):
        times = [run(bench.breadth(solver, *question.split(), *words)).seconds for words in (small, large)]
        line = WORK / "survey.batch"
        line.write_text(" ".join(map(str, [solver, question.replace("csv", "json"), *large])))
        row(f"{solver} {question}", *times, times[1] / times[0], run(bench.breadth("batch", line)).seconds)
