"""Graphs, beside the GAP suite and NetworKit."""
import gzip
import json
import random
import re
import shutil
import statistics
import time

from .harness import WORK, Missing, agree, cached, header, package, race, ratio_row, row, run, versus, weighed

GRAPHS = [("kronecker", 20), ("uniform", 20), ("road", 22)]
TRIALS = 24


def gap(bench):
    if not bench.gap:
        raise Missing("--gap, the path of the GAP suite's bfs")
    return bench.gap


def vertices(file, count, seed):
    """Ends of random edges."""
    rng, found = random.Random(seed), []
    with open(file, "rb") as stream:
        for _ in range(count):
            stream.seek(rng.randrange(file.stat().st_size - 100))
            stream.readline()
            found.append(int(rng.choice(stream.readline().split()[:2])))
    return found


def layers(bench, file, source):
    return bench.breadth("graph", "layers", file, "--undirected", "--from", source, "--json")


def central(bench, file, count):
    """Sources that reach most of the graph."""
    found = []
    for source in vertices(file, 20, bench.seed):
        if len(found) < count and sum(json.loads(run(layers(bench, file, source)).text())["layers"]) > 100_000:
            found.append(source)
    return found


def load(bench):
    versus("GAP")
    for kind, size in GRAPHS:
        file = bench.generated(kind, size)
        source = central(bench, file, 1)[0]
        peer = [gap(bench), "-sf", file, "-n", 1, "-r", source]
        ours, theirs = race(layers(bench, file, source), peer, rounds=7)
        agree(sum(json.loads(ours.text())["layers"]), int(re.search(r"Tree has (\d+)", run([*peer, "-a"]).text())[1]), file.name)
        ratio_row(f"{kind} {size}", ours.seconds, theirs.seconds)


def search(bench):
    versus("GAP", "ms")
    for kind, size in GRAPHS:
        file = bench.generated(kind, size)
        sources = central(bench, file, 3)
        trials = [run([gap(bench), "-sf", file, "-n", TRIALS, "-r", source]).text() for source in sources]
        theirs = statistics.mean(statistics.median(map(float, re.findall(r"Trial Time: +(\S+)", text))) for text in trials)
        for question in ("layers", "distances"):
            seconds, _ = bench.warm(f"graph {question} {file} --undirected --from {source}" for source in sources * TRIALS)
            ours = statistics.mean(statistics.median(seconds[at::len(sources)]) for at in range(len(sources)))
            ratio_row(f"{kind} {size}, {question}", 1e3 * ours, 1e3 * theirs)


def timed(work):
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def questions(bench):
    nk = package("networkit")
    versus("NetworKit", "ms")
    for kind, size in GRAPHS:
        file = bench.generated(kind, size)
        graph = nk.graphio.EdgeListReader(" ", 0).read(str(file))
        ask = lambda question: json.loads(run(bench.breadth("graph", question, file, "--undirected", "--json")).text())
        warm = lambda words, times: statistics.median(bench.warm([f"graph {words} {file} --undirected"] * times)[0])
        seconds, parts = min((timed(nk.components.ConnectedComponents(graph).run) for _ in range(3)), key=lambda each: each[0])
        agree(ask("components")["sizes"][0], max(parts.getComponentSizes().values()), "components")
        ratio_row(f"{kind} {size}, components", 1e3 * warm("components", 5), 1e3 * seconds)
        if kind == "uniform":
            continue  # Its exact diameter takes a search from most vertices, in any tool.
        seconds, diameter = timed(lambda: nk.distance.Diameter(graph, nk.distance.DiameterAlgo.EXACT).run().getDiameter()[0])
        agree(ask("diameter")["diameter"], diameter, "the diameter")
        ratio_row(f"{kind} {size}, diameter", 1e3 * warm("diameter", 3), 1e3 * seconds)
        if kind == "kronecker":
            pairs(bench, nk, graph, file)


def pairs(bench, nk, graph, file):
    rng, named = random.Random(bench.seed), [vertex for vertex in graph.iterNodes() if graph.degree(vertex)]
    ends = [rng.sample(named, 2) for _ in range(20_000)]
    listed = WORK / "graph-pairs.txt"
    listed.write_text("".join(f"{a} {b}\n" for a, b in ends))
    sample = ends[:500]
    steps = run(bench.breadth("graph", file, "--undirected", "--pairs", listed)).text().split()
    ours = bench.warm([f"graph {file} --undirected --pairs {listed}"] * 9)[0]
    for label, arguments in (("as it comes", ()), ("without predecessors", (False,))):
        seconds, hops = timed(lambda: [nk.distance.BidirectionalBFS(graph, a, b, *arguments).run().getDistance() for a, b in sample])
        agree([int(each) for each in steps[:len(sample)]], [int(each) if each < 1e9 else -1 for each in hops], "pairs")
        for when, our_seconds in (("first", ours[0]), ("warm", statistics.median(ours))):
            ratio_row(f"kronecker 20, a pair of the {when} 20,000; NetworKit {label}", 1e3 * our_seconds / len(ends), 1e3 * seconds / len(sample))


def formats(bench):
    plain = bench.generated("kronecker", 20)
    source = central(bench, plain, 1)[0]
    name = lambda vertex: f"acct-{int(vertex) * 2654435761 % 2**40:010x}"
    long_id = lambda vertex: str(int(vertex) * 0x9E3779B97F4A7C15 % 10**18)

    def rewritten(suffix, top, spell, separator):
        def write(stream):
            stream.write(top)
            stream.writelines(separator.join(map(spell, line.split())) + "\n" for line in open(plain))
        return cached(plain.stem + suffix, write), spell(str(source))

    def pack(stream):
        with gzip.open(stream.buffer, "wb", compresslevel=6) as packed:
            shutil.copyfileobj(open(plain, "rb"), packed)

    files = {
        "string names": rewritten("-names.txt", "", name, " "),
        "18-digit ids": rewritten("-ids.txt", "", long_id, " "),
        "CSV": rewritten(".csv", "Source,Target\n", str, ","),
        "CSV, string names": rewritten("-names.csv", "Source,Target\n", name, ","),
        "gzip": (cached(plain.name + ".gz", pack), source),
    }
    base, *others = race(layers(bench, plain, source), *(layers(bench, *each) for each in files.values()), rounds=3)
    header("kronecker 20", "s", "times the plain file's")
    for label, other in zip(files, others):
        agree(other.text(), base.text(), label)
        row(label, other.seconds, other.seconds / base.seconds)


def scale(bench):
    header("graph", "edges, millions", "file to answer, s", "ns an edge", "peak bytes an edge", "loaded bytes an edge")
    for size in (20, 23):
        file = bench.generated("kronecker", size)
        edges = json.loads(run(bench.breadth("graph", "info", file, "--undirected", "--json")).text())["edges"]
        source = central(bench, file, 1)[0]
        whole, = race(layers(bench, file, source), rounds=3)
        _, heap = bench.warm([f"graph layers {file} --undirected --from {source}"])
        row(f"kronecker {size}", edges / 1e6, whole.seconds, 1e9 * whole.seconds / edges, weighed(layers(bench, file, source))[1] / edges, heap / edges)
