"""State spaces that a plugin defines."""
import json

from .harness import ROOT, agree, header, install_api, maven, ratio_row, run, versus, weighed


def objects(bench):
    versus("HashMap and ArrayDeque")
    for work, line in zip(["three jugs, as records", "2x5 sliding puzzle, as strings"], run(bench.java("ObjectStates")).text().splitlines()):
        ratio_row(work, *map(float, line.split()))


def sliding(bench):
    install_api()
    maven("-f", "examples/sliding-puzzle", "package")
    board = "1,2,3,4/5,6,7,8/9,10,11,0"
    ours, our_peak = weighed(bench.breadth("sliding", "layers", "--from", board, "--json", "--plugins", ROOT / "examples/sliding-puzzle/target"), name="ours")
    theirs, their_peak = weighed([bench.compiled("sliding_puzzle"), 3, 4])
    agree(json.loads(ours.text())["layers"], list(map(int, theirs.text().split())), "the layers")
    header("work", "Breadth", "C++", "ratio")
    ratio_row("3x4 board, s", ours.seconds, theirs.seconds)
    ratio_row("peak memory, GB", our_peak / 1e9, their_peak / 1e9)
