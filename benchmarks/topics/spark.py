"""Graphs on Spark, beside GraphFrames and beside Breadth on one machine. SPARK_HOME must be a Spark 4.2 or later."""
import json
import os
import resource
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .graph import central
from .harness import BASELINES, JAVA, WORK, Missing, agree, header, maven, row, run

MASTER = "local[2]"
GRAPHFRAMES = [f"io.graphframes:{name}-spark4_2.13:0.12.3" for name in ("graphframes", "graphframes-graphx")]
ALGORITHMS = {"layers": ("graphx", "graphframes"), "components": ("graphx", "two_phase", "randomized_contraction")}
PEER = WORK / "graphframes"
# The peer is stopped once it has taken this many times as long as Breadth.
PATIENCE = float(os.environ.get("PEER_TIMES", 30))
TIMED_OUT = 124


@dataclass
class Timing:
    seconds: float
    processor_seconds: float
    text: str


def timed(command, allowed=(0,)):
    """Both sides get the same heap, and the same place for their temporary files."""
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    scratch = WORK / f"spark-scratch-{os.getpid()}"
    scratch.mkdir(exist_ok=True)
    environment = {"SPARK_DRIVER_MEMORY": "8g", "SPARK_LOCAL_IP": "127.0.0.1", "SPARK_SUBMIT_OPTS": f"-Djava.io.tmpdir={scratch}"}
    before = used()
    done = run(command, name=scratch.name, allowed=allowed, environment=environment)
    shutil.rmtree(scratch)
    return Timing(done.seconds, used() - before, done.text())


def peer(seconds, algorithm, file, *start):
    home = Path(os.environ["SPARK_HOME"])
    jar = WORK / "graphframes-peer.jar"
    if not jar.exists():
        for artifact in GRAPHFRAMES:
            maven("-N", "dependency:copy", f"-Dartifact={artifact}", f"-DoutputDirectory={PEER}")
        subprocess.run([JAVA + "c", "-proc:none", "-cp", f"{home}/jars/*:{PEER}/*", "-d", PEER / "classes", BASELINES / "GraphFramesPeer.java"], check=True)
        Path(shutil.make_archive(jar, "zip", PEER / "classes")).rename(jar)
    return timed(["timeout", round(seconds), home / "bin/spark-submit", "--master", MASTER, "--jars", ",".join(map(str, PEER.glob("*.jar"))),
                  "--class", "GraphFramesPeer", jar, algorithm, file, *start], allowed=(0, TIMED_OUT))


def compare(bench, kind, size):
    if not list(Path(os.environ.get("SPARK_HOME", "")).glob("jars/spark-core_2.13-4.*")):
        raise Missing("SPARK_HOME, the folder of a Spark 4.2 or later")
    run(bench.breadth("--version", "--spark", MASTER))  # A checkout builds the adapter when it is first wanted.
    file = bench.generated(kind, size)
    start = central(bench, file, 1)[0]
    header("work", "program", "s", "processor, s", "times Breadth's on Spark")
    for question, field, ends in ("layers", "layers", [start]), ("components", "sizes", []):
        work = f"{kind} {size}, {question}"
        command = bench.breadth("graph", question, file, "--undirected", "--json", *(f"--from={end}" for end in ends))
        alone, ours = timed(command), timed([*command, "--spark", MASTER])
        agree(ours.text, alone.text, work)
        for name, timing in ("Breadth on one machine", alone), ("Breadth on Spark", ours):
            row(work, name, timing.seconds, timing.processor_seconds, timing.seconds / ours.seconds)
        for algorithm in ALGORITHMS[question]:
            theirs = peer(PATIENCE * ours.seconds, algorithm, file, *ends)
            if theirs.text:
                agree(json.loads(ours.text)[field], list(map(int, theirs.text.split())), work)
            row(work, f"GraphFrames, {algorithm}{'' if theirs.text else ' (stopped)'}", theirs.seconds, theirs.processor_seconds, theirs.seconds / ours.seconds)


def skewed(bench):
    compare(bench, "kronecker", 20)


def road(bench):
    compare(bench, "road", 18)


def tenfold(bench):
    compare(bench, "tenfold", 20)
