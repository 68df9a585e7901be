"""Builds inputs and peers, times processes, and prints tables."""
import functools
import importlib
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
ROOT = HERE.parent
WORK = HERE / "target" / "work"
BASELINES = HERE / "baselines"
JAVA = str(Path(os.environ["JAVA_HOME"], "bin", "java")) if "JAVA_HOME" in os.environ else "java"


class Missing(Exception):
    """A peer or an input that the benchmark cannot make for itself."""


@dataclass
class Run:
    seconds: float
    output: Path

    def text(self):
        return self.output.read_text()


def run(command, stdin=os.devnull, name="last", allowed=(0,), environment=None):
    """Times one whole process, with its output going to a file."""
    output = WORK / f"{name}.out"
    with open(stdin) as source, open(output, "w") as sink:
        began = time.perf_counter()
        status = subprocess.call(list(map(str, command)), stdin=source, stdout=sink, env=os.environ | (environment or {}))
        seconds = time.perf_counter() - began
    if status not in allowed:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Run(seconds, output)


def weighed(command, name="last"):
    """A run, and its peak resident bytes. A small process starts it, since a child's peak begins at its parent's."""
    peak = WORK / "peak.txt"
    scale = ("import resource as r, subprocess as s, sys; s.check_call(sys.argv[2:]);"
             "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss, file=open(sys.argv[1], 'w'), flush=True)")
    return run([sys.executable, "-c", scale, peak, *command], name=name), 1024 * int(peak.read_text())


def race(*commands, rounds=5, stdin=os.devnull):
    """The median run of each command. They take turns, so that drift hits all alike."""
    runs = [[run(command, stdin, f"racer-{at}") for at, command in enumerate(commands)] for _ in range(rounds)]
    return [sorted(column, key=lambda each: each.seconds)[rounds // 2] for column in zip(*runs)]


def agree(ours, theirs, about):
    if ours != theirs:
        sys.exit(f"Breadth and its peer disagree about {about}")


def header(*names):
    row(*names)
    row(*["---"] * len(names))


def row(*cells):
    print("| " + " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True)


def versus(peer, unit="s"):
    header("work", f"Breadth, {unit}", f"{peer}, {unit}", "times as fast")


def ratio_row(work, ours, theirs, *more):
    row(work, ours, theirs, theirs / ours, *more)
    return theirs / ours


def mean_row(ratios, work="geometric mean"):
    row(work, "", "", statistics.geometric_mean(ratios))


def cached(name, write):
    """The file of that name, made by write(stream) if need be."""
    path = WORK / name
    if not path.exists():
        with open(WORK / "growing", "w") as stream:
            write(stream)
        (WORK / "growing").rename(path)
    return path


def package(name):
    """A Python package that only some topics need."""
    try:
        return importlib.import_module(name)
    except ImportError:
        raise Missing(f"the Python package {name}") from None


def maven(*words):
    subprocess.run(["mvn", "-B", "-q", "-Dstyle.color=never", "-Dquick", "-Dmaven.test.skip", *words], cwd=ROOT, check=True, stdout=sys.stderr)


@functools.cache
def install_api():
    maven("install", "-pl", "!adapters-cli")


class Bench:
    def __init__(self, settings):
        self.gap, self.maps, self.seed = settings.gap, settings.maps, settings.seed
        self.entries = settings.entries
        self.boards = settings.boards
        WORK.mkdir(parents=True, exist_ok=True)
        self.await_caches()

    def await_caches(self):
        """The launcher makes its ahead-of-time caches in the background, which would take a core from what is timed."""
        os.environ["XDG_CACHE_HOME"] = str(WORK)
        for command in ("graph", "grid", "cleaner", "line", "batch"):
            run(self.breadth(command, "--help"))
            for _ in range(120):
                time.sleep(0.5)
                if not any(WORK.glob("breadth/*.making")):
                    break
            else:
                sys.exit(f"failed: the launcher made no cache for {command}")

    @staticmethod
    def breadth(*words):
        return [ROOT / "breadth", *words]

    def generated(self, kind, size, seed=None):
        seed = self.seed if seed is None else seed
        package("scipy")
        suffix = "wel" if kind.startswith("costed-") else "el" if kind in ("kronecker", "tenfold", "uniform", "road") else "txt"
        command = [sys.executable, BASELINES / "make_input.py", kind, str(size), str(seed)]
        return cached(f"{kind}-{size}-{seed}.{suffix}", lambda stream: subprocess.run(command, stdout=stream, check=True))

    @staticmethod
    def compiled(name):
        subprocess.run(["g++", "-O3", "-march=native", "-o", WORK / name, BASELINES / f"{name}.cpp"], check=True)
        return WORK / name

    @functools.cached_property
    def class_path(self):
        listed = HERE / "target" / "class-path.txt"
        sources = [HERE / "pom.xml", *HERE.glob("src/**/*.java")]
        if not listed.exists() or listed.stat().st_mtime < max(source.stat().st_mtime for source in sources):
            install_api()
            maven("-f", "benchmarks", "compile", "dependency:build-classpath", "-DincludeScope=runtime", f"-Dmdep.outputFile={listed}")
            listed.touch()
        return os.pathsep.join([str(HERE / "target/quick/classes"), str(ROOT / "adapters-cli/target/lib/breadth.jar"), listed.read_text()])

    def java(self, main, *words):
        """A driver, in a JVM with the launcher's options."""
        flags = [f"@{ROOT}/adapters-cli/src/distribution/jvm.options", "-XX:+UseParallelGC", "-XX:MaxNewSize=128m",
                 "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider", "-Dslf4j.internal.verbosity=WARN"]
        return [JAVA, *flags, *os.environ.get("JAVA_OPTS", "").split(), "-cp", self.class_path, f"dev.breadth.benchmarks.{main}", *words]

    def warm(self, lines):
        """The seconds of each command in one JVM, without loading or printing; then the heap's bytes."""
        commands = WORK / "commands.txt"
        commands.write_text("".join(f"{line}\n" if "--pairs" in line else f"{line} --stats\n" for line in lines))
        *results, heap = [line.split() for line in run(self.java("WarmRuns"), commands).text().splitlines()]
        agree(set(status for status, _ in results) - {"solved", "no-route"}, set(), "whether there is an answer")
        return [float(seconds) for _, seconds in results], int(heap[1])
