"""State spaces that a plugin defines."""
import json
import os
import shutil
import subprocess
from pathlib import Path

from .harness import BASELINES, JAVA, ROOT, WORK, Missing, agree, header, race, ratio_row, row, run, versus, weighed
from .survey import random_map

LIBRARIES = ROOT / "adapters-cli/target/lib/*"
ONE_FILE = ROOT / "examples/one-file"
WAREHOUSE = """\
############
#@         #
#  $    .  #
#   $  .   #
#   $  .   #
#  $    .  #
#          #
############
"""


def jdk(tool, *words):
    subprocess.run([Path(JAVA).with_name(tool), *words], check=True)


def classes(name, *sources):
    folder = WORK / name
    shutil.rmtree(folder, ignore_errors=True)
    jdk("javac", "-cp", LIBRARIES, "-d", folder, *sources)
    return folder


def sliding_jar():
    main = ROOT / "examples/sliding-puzzle/src/main"
    jdk("jar", "cf", WORK / "sliding.jar", "-C", classes("sliding", *main.glob("java/**/*.java")), ".", "-C", main / "resources", ".")
    return WORK / "sliding.jar"


def objects(bench):
    versus("HashMap and ArrayDeque")
    for work, line in zip(["three jugs, as records", "2x5 sliding puzzle, as strings"], run(bench.java("ObjectStates")).text().splitlines()):
        ratio_row(work, *map(float, line.split()))


def sliding(bench):
    board = "1,2,3,4/5,6,7,8/9,10,11,0"
    ours, our_peak = weighed(bench.breadth("sliding", "layers", "--from", board, "--json", "--plugins", sliding_jar()), name="ours")
    theirs, their_peak = weighed([bench.compiled("sliding_puzzle"), 3, 4])
    agree(json.loads(ours.text())["layers"], list(map(int, theirs.text().split())), "the layers")
    header("work", "Breadth", "C++", "ratio")
    ratio_row("3x4 board, s", ours.seconds, theirs.seconds)
    ratio_row("peak memory, GB", our_peak / 1e9, their_peak / 1e9)


def fifteen(bench):
    """One batch of hard boards in a 2 GB heap, with the building of its tables."""
    if not bench.boards:
        raise Missing("--boards")
    boards = [line.split() for line in bench.boards.read_text().splitlines() if line.strip()]

    def typed(tiles):
        return "/".join(",".join(map(str, tiles[at:at + 4])) for at in range(0, 16, 4))

    lines = WORK / "boards.txt"
    lines.write_text("".join(f"sliding --from {typed(board)} --to {typed(range(16))}\n" for board in boards))
    ours = run(bench.breadth("batch", lines, "--plugins", sliding_jar()), name="ours", environment={"JAVA_OPTS": "-Xmx2g"})
    theirs = run([bench.compiled("fifteen")], stdin=bench.boards)
    agree([json.loads(line)["steps"] for line in ours.text().splitlines()], list(map(int, theirs.text().split())), "the lengths")
    versus("IDA* in C++")
    ratio_row(f"{len(boards)} boards", ours.seconds, theirs.seconds)


def wide(bench):
    """Every state of a Sokoban level. Pushes cannot be undone, so all of them are held."""
    level = WORK / "warehouse.txt"
    level.write_text(WAREHOUSE)
    peer = classes("sokoban", ONE_FILE / "Sokoban.java", BASELINES / "HashSetSokoban.java")
    command = bench.breadth("sokoban", "layers", level, "--json", "--plugins", ONE_FILE / "Sokoban.java")
    run([*command, "--max-depth", 0])
    ours, our_peak = weighed(command, name="ours")
    theirs, their_peak = weighed([JAVA, "-XX:+UseParallelGC", "-XX:MaxRAMPercentage=85", "-cp", f"{LIBRARIES}{os.pathsep}{peer}", "HashSetSokoban", level])
    layers = json.loads(ours.text())["layers"]
    agree(layers, list(map(int, theirs.text().split())), "the layers")
    header("work", "Breadth", "HashSet", "ratio")
    ratio_row(f"{sum(layers):,} states, s", ours.seconds, theirs.seconds)
    ratio_row("peak memory, GB", our_peak / 1e9, their_peak / 1e9)


def breaks(bench):
    """A mover that may break 1,000 walls, from corner to corner."""
    header("map", "steps, s", "path, s")
    for side in (1000, 3162):
        runs = race(*(bench.breadth("grid", question, random_map(side, bench.seed), "--break", 1000) for question in ("steps", "path")), rounds=3)
        row(f"{side} by {side}", *(each.seconds for each in runs))


def one_file(bench):
    """A source file that has been compiled before, beside the same class in a jar."""
    source = ONE_FILE / "Knight.java"
    folder = classes("knight", source)
    (folder / "META-INF/services").mkdir(parents=True)
    (folder / "META-INF/services/dev.breadth.spi.Solver").write_text("Knight\n")
    jdk("jar", "cf", WORK / "knight.jar", "-C", folder, ".")
    from_source, from_jar = race(*(bench.breadth("knight", "--plugins", plugin) for plugin in (source, WORK / "knight.jar")), rounds=21)
    header("work", "source file, ms", "jar, ms")
    row("whole process", 1000 * from_source.seconds, 1000 * from_jar.seconds)
