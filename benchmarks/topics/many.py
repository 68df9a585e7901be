"""Questions about many vertices: our whole process, beside NetworKit and igraph without their loading."""
import importlib.util
import json
import math
import random

from .graph import timed
from .harness import WORK, agree, header, package, race, row

WORKS = [
    ("harmonic", "kronecker", 14), ("harmonic", "road", 14),
    ("betweenness", "kronecker", 13), ("betweenness", "road", 14),
    ("table", "road", 18),
    ("harmonic", "costed-kronecker", 14), ("harmonic", "costed-road", 14), ("table", "costed-road", 18),
]
TABLE_SIDE = 500


def by_igraph(question, count, edges, costs, chosen):
    graph = package("igraph").Graph(count, edges)
    return timed({
        "harmonic": lambda: graph.harmonic_centrality(weights=costs, normalized=False),
        "betweenness": lambda: graph.betweenness(weights=costs),
        "table": lambda: graph.distances(chosen, chosen, weights=costs),
    }[question])


def by_networkit(question, count, edges, costs, chosen):
    nk = package("networkit")
    graph = nk.Graph(count, weighted=costs is not None)
    for at, (one, other) in enumerate(edges):
        graph.addEdge(one, other, costs[at] if costs else 1)
    return timed({
        "harmonic": lambda: nk.centrality.HarmonicCloseness(graph, False).run().scores(),
        "betweenness": lambda: [score / 2 for score in nk.centrality.Betweenness(graph).run().scores()],
        "table": lambda: nk.distance.SPSP(graph, chosen, chosen).run().getDistances(),
    }[question])


def finite_sum(values):
    values = package("numpy").asarray(values, float)
    return values[(values >= 0) & (values < 1e300)].sum()


def vertices(bench):
    np = package("numpy")
    peers = {"igraph": by_igraph} | ({"NetworKit": by_networkit} if importlib.util.find_spec("networkit") else {})
    header("work", "Breadth, s", *(f"{peer}, s" for peer in peers), "times as fast")
    for question, kind, size in WORKS:
        file = bench.generated(kind, size)
        rows = np.loadtxt(file, np.int64)
        names, ends = np.unique(rows[:, :2], return_inverse=True)
        costs = rows[:, 2].tolist() if rows.shape[1] > 2 else None
        chosen, listed = random.Random(bench.seed).sample(range(len(names)), TABLE_SIDE), WORK / "starts.txt"
        listed.write_text("".join(f"{names[vertex]}\n" for vertex in chosen))
        words = ["table", "--from-file", listed] if question == "table" else ["centrality", "--measure", question]
        ours, = race(bench.breadth("graph", *words, file, "--undirected", "--json", *(["--cost", "weight"] if costs else [])), rounds=3)
        answer = json.loads(ours.text())
        total = finite_sum(answer["table"] if question == "table" else list(answer["scores"].values()))
        seconds = []
        for peer in peers.values():
            taken, values = peer(question, len(names), ends.reshape(-1, 2).tolist(), costs, chosen)
            agree(math.isclose(total, finite_sum(values)), True, f"{question} of {file.name}")
            seconds.append(taken)
        row(f"{question}, {kind} {size}", ours.seconds, *seconds, min(seconds) / ours.seconds)
