"""Many pairs with costs: on roads beside our own search, and on maps beside competition entries."""
import contextlib
import subprocess

from .graph import vertices
from .grid import maps, open_cells
from .harness import WORK, Missing, agree, header, mean_row, race, ratio_row, row, run

ROAD_PAIRS = 50_000
SEARCHED_PAIRS = 200
MAP_PAIRS = 20_000
ENTRIES = ["Warthog-JPS2", "Warthog-JPSplus", "2019-SGCH-JPD"]
PATIENCE_SECONDS = 30


def roads(bench):
    """The index's time includes starting, loading and building. The search's does not."""
    header("graph", f"with the index, ms a pair of {ROAD_PAIRS:,}", "from both ends, ms a pair", "times as fast")
    for size in (18, 20):
        file = bench.generated("costed-road", size)
        ends = vertices(file, 2 * ROAD_PAIRS, bench.seed)

        def command(count, *more):
            listed = WORK / f"road-pairs-{count}.txt"
            listed.write_text("".join(f"{ends[2 * at]} {ends[2 * at + 1]}\n" for at in range(count)))
            return bench.breadth("graph", file, "--undirected", "--cost", "weight", "--pairs", listed, *more)

        no_index = ["--max-states", 10**15]
        indexed, searched, loaded = race(command(ROAD_PAIRS), command(SEARCHED_PAIRS, *no_index), command(1), rounds=3)
        agree(indexed.text().split()[:SEARCHED_PAIRS], searched.text().split(), file.name)
        ratio_row(f"costed-road {size}", 1e3 * indexed.seconds / ROAD_PAIRS, 1e3 * (searched.seconds - loaded.seconds) / SEARCHED_PAIRS)


def scenario(bench, file):
    rows = file.read_text().splitlines()[4:]
    cells = ["\t".join(reversed(cell.split(","))) for cell in open_cells(file, 2 * MAP_PAIRS, bench.seed)]
    listed = WORK / "pairs.scen"
    listed.write_text("version 1\n" + "".join(
        f"0\t{file.name}\t{len(rows[0])}\t{len(rows)}\t{a}\t{b}\t0\n" for a, b in zip(cells[::2], cells[1::2])))
    return listed


def ends_in_time(command):
    try:
        return subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def diagonals(bench):
    """Each entry prepares its index anew, and returns whole routes. Breadth gives their costs."""
    if not bench.entries:
        raise Missing(f"--entries, a folder with {', '.join(f'{name}/run' for name in ENTRIES)}")
    files, folder = maps(bench), bench.entries.resolve()
    (WORK / "index_data").mkdir(exist_ok=True)
    header(f"{MAP_PAIRS:,} pairs", "Breadth, s", "the best entry, s", "times as fast", "which")
    ratios = []
    with contextlib.chdir(WORK):  # The entries write their files where they run.
        for file in files:
            listed = scenario(bench, file)
            commands = {name: [folder / name / "run", "-full", file, listed] for name in ENTRIES}
            commands = {name: command for name, command in commands.items() if ends_in_time(command)}
            if not commands:
                row(file.stem, "", "no entry finished")
                continue
            ours, *theirs = race(bench.breadth("grid", file, "--moves", 8, "--diagonal", "sqrt2", "--pairs", listed), *commands.values(), rounds=3)
            seconds, name = min(zip((each.seconds for each in theirs), commands))
            run(commands[name])
            agree(differing(ours.text().split(), WORK / "result.csv"), [], file.name)
            ratios.append(ratio_row(file.stem, ours.seconds, seconds, name))
    mean_row(ratios)


def differing(costs, results):
    """An entry gives the length 0 or -1 for no route."""
    lengths = [float(line.split(",")[4]) for line in results.read_text().splitlines()[1:]]
    return [at for at, (cost, length) in enumerate(zip(costs, lengths, strict=True)) if abs(max(0, float(cost)) - max(0, length)) > 1e-3]
