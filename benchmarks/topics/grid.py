"""Maps, beside l1-path-finder and a queue in C++."""
import os
import random
import shutil
import statistics
import subprocess

from .harness import BASELINES, JAVA, ROOT, WORK, Missing, agree, header, mean_row, race, ratio_row, row, run, versus

SMALLEST_BYTES = 100_000


def maps(bench):
    if not bench.maps:
        raise Missing("--maps, a folder of Moving AI maps")
    return [file for file in sorted(bench.maps.resolve().glob("*.map")) if file.stat().st_size >= SMALLEST_BYTES]


def open_cells(file, count, seed):
    rows = file.read_text().splitlines()[4:]
    cells = [f"{r},{c}" for r, text in enumerate(rows) for c, symbol in enumerate(text) if symbol in ".GS"]
    return random.Random(seed).choices(cells, k=count)


def pairs(bench):
    files = maps(bench)
    if not shutil.which("npm"):
        raise Missing("Node.js and npm")
    if not (WORK / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", WORK, "l1-path-finder", "ndarray"], check=True)
    driver = shutil.copy(BASELINES / "l1_pairs.js", WORK)
    header("20,000 pairs", "Breadth, s", "l1-path-finder, s", "times as fast", "eight moves, times our four")
    ratios = []
    for file in files:
        cells, listed = open_cells(file, 40_000, bench.seed), WORK / "grid-pairs.txt"
        listed.write_text("".join(f"{a} {b}\n" for a, b in zip(cells[::2], cells[1::2])))
        command = bench.breadth("grid", file, "--pairs", listed)
        four, eight, theirs = race(command, [*command, "--moves", 8], ["node", driver, file, listed], rounds=3)
        agree(four.text().split(), theirs.text().split(), file.name)
        ratios.append(ratio_row(file.stem, four.seconds, theirs.seconds, eight.seconds / four.seconds))
    mean_row(ratios)


def field(bench):
    files, baseline = maps(bench), bench.compiled("grid_field")
    versus("C++ queue", "ms")
    ratios = {"layers": [], "distances": []}
    for file in files:
        sources, listed = open_cells(file, 200, bench.seed), WORK / "sources.txt"
        listed.write_text("\n".join(sources))
        theirs = statistics.median(float(run([baseline, file, listed]).text().split()[1]) for _ in range(3))
        for question, found in ratios.items():
            seconds, _ = bench.warm(f"grid {question} {file} --from {source}" for source in sources * 3)
            found.append(ratio_row(f"{file.stem}, {question}", 1e3 * statistics.mean(seconds[-len(sources):]), 1e3 * theirs))
    for question, found in ratios.items():
        mean_row(found, f"geometric mean, {question}")


def game_loop(bench):
    """The driver is compiled first, so that the compiler does not run in the JVM that is timed."""
    jar = ROOT / "adapters-cli/target/lib/breadth.jar"
    subprocess.run([JAVA + "c", "-cp", jar, "-d", WORK, BASELINES / "GameLoop.java"], check=True)
    header("times as fast as by hand", "short route", "long, no walls", "long, 5% walls", "long, 20% walls", "frame of 500 units")
    for work, kind in {"four moves": "four", "costs": "costs", "hexagons": "hex"}.items():
        # With costs, the hand-written search takes over ten minutes for one column of the largest map.
        for side in (256, 1024) if kind == "costs" else (256, 1024, 4096):
            lines = run([JAVA, "-cp", f"{jar}{os.pathsep}{WORK}", "GameLoop", kind, side, bench.seed]).text().splitlines()
            row(f"{work}, side {side}", *(float(line.split()[1]) for line in lines))
