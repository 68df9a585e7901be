"""Graphs with costs, beside the GAP suite's sssp."""
import json
import re
import statistics

from .graph import GRAPHS, gap
from .harness import agree, header, race, ratio_row, row, run, versus, weighed

WIDTHS = [1, 4, 16, 64, 256, 1024]
TRIALS = 12


def trial_seconds(text):
    return statistics.median(map(float, re.findall(r"Trial Time: +(\S+)", text)))


def beside_gap(bench):
    sssp, peaks = gap(bench).with_name("sssp"), []
    versus("GAP at its best -d")
    for kind, size in GRAPHS:
        file = bench.generated(f"costed-{kind}", size)
        graph = ["graph", "distances", file, "--undirected"]
        source = well_connected(bench, file)
        peer = lambda width, trials: [sssp, "-sf", file, "-n", trials, "-r", source, "-d", width]
        best = min(WIDTHS, key=lambda width: trial_seconds(run(peer(width, 3)).text()))
        costed = bench.breadth(*graph, "--from", source, "--cost", "weight")
        ours, theirs = race(costed, peer(best, 1))
        agree(ours.text().count("\n"), int(re.search(r"reaches (\d+)", run([*peer(best, 1), "-a"]).text())[1]), file.name)
        ratio_row(f"{kind} {size}, whole process", ours.seconds, theirs.seconds)
        seconds, _ = bench.warm([" ".join(map(str, costed[1:]))] * TRIALS)
        ratio_row(f"{kind} {size}, warm", statistics.median(seconds), trial_seconds(run(peer(best, TRIALS)).text()))
        peaks.append((f"{kind} {size}", weighed(costed)[1], weighed(bench.breadth(*graph, "--from", source))[1]))
    print()
    header("graph", "peak with costs, MB", "without", "times as much")
    for name, with_costs, without in peaks:
        row(name, with_costs >> 20, without >> 20, with_costs / without)


def well_connected(bench, file):
    """The first vertex of the file that reaches most of the graph."""
    with open(file) as lines:
        for source in (line.split()[0] for line in lines):
            answer = run(bench.breadth("graph", "layers", file, "--undirected", "--from", source, "--json"))
            if sum(json.loads(answer.text())["layers"]) > 100_000:
                return source
    raise ValueError(f"{file} has no large component")
