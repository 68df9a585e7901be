"""Every input format, on an input and on one ten times as large."""
import gzip
import struct
import zlib

from .harness import WORK, header, package, race, row, run
from .survey import random_map


def growth_table(times, small_name, large_name):
    header("whole process", f"{small_name}, s", f"{large_name}, s", "growth")
    for name, (small, large) in times.items():
        row(name, small, large, large / small)


def graph_spellings(count, edges):
    """One graph in each format that the topic graph-formats leaves out."""
    rows = [[] for _ in range(count + 1)]
    for a, b in edges:
        rows[a].append(b)
        rows[b].append(a)
    each = lambda pattern: "".join(pattern.format(a, b) for a, b in edges)
    nodes = lambda pattern: "".join(pattern.format(vertex) for vertex in range(1, count + 1))
    yield "edges", each("{} {}\n")
    yield "mtx", f"%%MatrixMarket matrix coordinate pattern general\n{count} {count} {len(edges)}\n" + each("{} {}\n")
    yield "dimacs", f"p sp {count} {len(edges)}\n" + each("a {} {} 1\n")
    yield "contest", f"{count} {len(edges)}\n" + each("{} {}\n")
    yield "metis", f"{count} {len(edges)}\n" + "".join(" ".join(map(str, near)) + "\n" for near in rows[1:])
    yield "adjacency", "".join(" ".join(map(str, [vertex, *near])) + "\n" for vertex, near in enumerate(rows))
    yield "lists", str(rows)
    yield "dot", "graph {\n" + each("{} -- {};\n") + "}"
    yield "gml", "graph [\n" + nodes("node [ id {} ]\n") + each("edge [ source {} target {} ]\n") + "]"
    yield "graphml", "<graphml><graph>\n" + nodes('<node id="{}"/>\n') + each('<edge source="{}" target="{}"/>\n') + "</graph></graphml>"
    yield "gexf", "<gexf><graph><nodes>\n" + nodes('<node id="{}"/>\n') + "</nodes><edges>\n" + each('<edge source="{}" target="{}"/>\n') + "</edges></graph></gexf>"
    yield "pajek", f"*Vertices {count}\n*Edges\n" + each("{} {}\n")
    records = each('{{"source": {}, "target": {}}},\n')[:-2]
    yield "records", f"[{records}]"
    yield "node-link", '{"nodes": [' + nodes('{{"id": {}}},\n')[:-2] + f'], "edges": [{records}]}}'


def graphs(bench):
    np, times = package("numpy"), {}
    for count in (30_000, 300_000):
        ends = np.sort(np.random.default_rng(bench.seed).integers(1, count + 1, (10 * count, 2)))
        for name, text in graph_spellings(count, [pair for pair in np.unique(ends, axis=0).tolist() if pair[0] != pair[1]]):
            (WORK / "spelled").write_text(text)
            command = bench.breadth("graph", "info", WORK / "spelled", "--undirected", "--input-format", name)
            times.setdefault(name, []).append(race(command)[0].seconds)
    growth_table(times, "300,000 edges", "3 million")


def png(grays):
    chunk = lambda body: struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    size = struct.pack(">IIBBBBB", len(grays[0]), len(grays), 8, 0, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + line for line in grays))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + size) + chunk(b"IDAT" + pixels) + chunk(b"IEND")


def map_spellings(rows):
    """One square map as each kind of file: its name, its bytes and the options that it needs."""
    side, lines = len(rows), lambda texts: "".join(text + "\n" for text in texts).encode()
    digits = [text.translate(str.maketrans("#.ST", "1000")) for text in rows]
    grays = [text.encode().translate(bytes.maketrans(b"10", b"\0\xff")) for text in digits]
    yield "packed.txt", lines(rows), []
    yield "packed.txt.gz", gzip.compress(lines(rows), 6), []
    yield "spaced.txt", lines(map(" ".join, digits)), ["--wall", 1]
    yield "sheet.csv", lines(map(",".join, digits)), ["--wall", 1]
    yield "python.txt", str([list(map(int, text)) for text in digits]).replace("], ", "],\n").encode(), ["--wall", 1]
    yield "movingai.map", f"type octile\nheight {side}\nwidth {side}\nmap\n".encode() + lines(rows), []
    yield "gray.png", png(grays), []
    yield "gray.pgm", f"P5 {side} {side} 255\n".encode() + b"".join(grays), []
    yield "ros.yaml", lines(["image: gray.pgm", "resolution: 0.05", "origin: [0, 0, 0]", "negate: 0", "free_thresh: 0.25", "occupied_thresh: 0.65"]), []


def maps(bench):
    times = {}
    for side in (1000, 3162):
        for name, content, options in map_spellings(random_map(side, bench.seed).read_text().split()):
            (WORK / name).write_bytes(content)
            times.setdefault(name, []).append(run(bench.breadth("grid", "info", WORK / name, *options)).seconds)
    growth_table(times, "a million cells", "ten million")
