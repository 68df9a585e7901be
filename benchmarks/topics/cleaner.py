"""Rooms, beside dynamic programming in C++ and OR-Tools CP-SAT."""
import json
import random
import statistics

from .harness import WORK, agree, header, mean_row, race, ratio_row, row, run, versus

KINDS = ("scatter", "open", "aisles")


def contest(bench):
    rooms = bench.generated("contest-rooms", 100_000)
    ours, theirs = race(bench.breadth("cleaner"), [bench.compiled("cleaner")], stdin=rooms)
    agree(ours.text(), theirs.text(), rooms.name)
    versus("C++")
    ratio_row("100,000 rooms", ours.seconds, theirs.seconds)


def stops(bench):
    """Each side takes all rooms in one JVM, on one thread. Our time includes the distances; the peer's does not."""
    sizes = (20, 40, 60, 100)
    rooms = [(size, bench.generated(kind, size, bench.seed + extra)) for size in sizes for kind in KINDS for extra in range(3)]
    listed = WORK / "rooms.batch"
    listed.write_text("".join(f"cleaner {file} --stats\n" for _, file in rooms))
    ours = [json.loads(line) for line in run(bench.breadth("batch", listed, "--jobs", 1)).text().splitlines()]
    theirs = [line.split() for line in run(bench.java("CpSatCleaner", *(file for _, file in rooms))).text().splitlines()]
    agree([each["steps"] for each in ours], [int(each[2]) for each in theirs], "rooms")
    versus("CP-SAT")
    ratios = []
    for size in sizes:
        times = [(a["stats"]["searchSeconds"], float(b[3])) for (count, _), a, b in zip(rooms, ours, theirs) if count == size]
        ratios.append(ratio_row(f"{size} stops, {len(times)} rooms", *map(statistics.geometric_mean, zip(*times))))
    mean_row(ratios)
    print()
    header("room", "seconds", "status", "walk", "lower bound")
    for size, timeout in ((150, "60s"), (1000, "10s")):
        for kind in KINDS:
            done = run(bench.breadth("cleaner", bench.generated(kind, size), "--timeout", timeout, "--json"), allowed=(0, 3))
            result = json.loads(done.text())
            row(f"{kind} {size}", done.seconds, result["status"], *(result.get(key, result.get("steps")) for key in ("best", "lowerBound")))


def warehouse(aisle, blocks):
    """Twenty aisles in blocks of fifteen rows, with a cross aisle around each block."""
    shelves = aisle * 10
    cross = "." * len(shelves)
    return [cross, *([shelves] * 15 + [cross]) * blocks]


def picks(bench):
    """Rounds whose items are taken from beside, five of each kind. Thirty items get the default time."""
    kinds = {
        "one-way aisles": (warehouse("#v##^#", 3), "--one-way"),
        "one-way aisles with costs": (warehouse("#v##^#", 3), "--one-way --cost v=1.5 --cost ^=2"),
        "wide one-way aisles, √2": (warehouse("#vv##^^#", 3), "--one-way --moves 8 --diagonal sqrt2"),
        "one-way aisles, single racks": (warehouse("#v#^", 1), "--one-way"),
        "two-way aisles": (warehouse("#.##.#", 3), ""),
    }
    header("warehouse", "items", "proved", "median seconds", "most seconds")
    for number, (kind, (rows, options)) in enumerate(kinds.items()):
        file = WORK / f"warehouse-{number}.txt"
        file.write_text("\n".join(rows) + "\n")
        shelves = [f"--visit {r},{c}" for r, cells in enumerate(rows) for c, cell in enumerate(cells) if cell == "#"]
        for items, timeout in ((30, "60s"), (100, "10s")):
            rounds = [" ".join(random.Random(bench.seed + extra).sample(shelves, items)) for extra in range(5)]
            listed = WORK / "picks.batch"
            listed.write_text("".join(f"cleaner {file} {options} --beside --from 0,0 --end start --timeout {timeout} --stats {visits}\n" for visits in rounds))
            results = [json.loads(line) for line in run(bench.breadth("batch", listed, "--jobs", 1), allowed=(0, 3)).text().splitlines()]
            seconds = [each["stats"]["searchSeconds"] for each in results]
            row(kind, items, f"{sum(each['status'] == 'solved' for each in results)} of 5", statistics.median(seconds), max(seconds))
