"""Start-up, and many small questions."""
import random
import subprocess

from .harness import JAVA, ROOT, WORK, cached, header, race, row, run


def one_question(bench):
    return bench.breadth("line", "--from", 5, "--to", 17)


def start(bench):
    source = cached("Hello.java", lambda stream: stream.write("class Hello { public static void main(String[] a) { System.out.println(4); } }"))
    subprocess.run([JAVA + "c", source], check=True)
    ours, bare = race(one_question(bench), [JAVA, "-cp", WORK, "Hello"], rounds=31)
    header("work", "Breadth, ms", "bare JVM, ms", "times as long")
    row("line --from 5 --to 17", 1e3 * ours.seconds, 1e3 * bare.seconds, ours.seconds / bare.seconds)


def line(bench):
    header("a million lines", "Breadth after start-up, s", "awk, s", "times as long")
    for top in (10**5, 10**18):
        rng = random.Random(bench.seed)
        pairs = cached(f"line-{top}-{bench.seed}.txt", lambda stream: stream.writelines(
            f"{rng.randint(0, top)} {rng.randint(0, top)}\n" for _ in range(1_000_000)))
        ours, idle, awk = race(bench.breadth("line", pairs), one_question(bench), ["awk", "{print $1+$2}", pairs])
        row(f"numbers to 10^{len(str(top)) - 1}", ours.seconds - idle.seconds, awk.seconds, (ours.seconds - idle.seconds) / awk.seconds)


def batch(bench):
    """The rate of the second million lines: the difference between a run of two million and one of one."""
    rng, maze = random.Random(bench.seed), ROOT / "examples" / "dungeon.txt"
    chain = cached("chain.txt", lambda stream: stream.writelines(f"{n} {n + 1}\n" for n in range(20)))
    lines = [rng.choice([
        f"line --from {rng.randrange(1000)} --to {rng.randrange(100_000)}\n",
        f"graph {chain} --undirected --from {rng.randrange(20)} --to {rng.randrange(20)}\n",
        f"grid {maze}\n",
    ]) for _ in range(1_000_000)]
    seconds = []
    for times in (1, 2):
        (WORK / "many.batch").write_text("".join(lines) * times)
        seconds.append(run(bench.breadth("batch", WORK / "many.batch"), environment={"JAVA_OPTS": "-Xmx128m"}).seconds)
    header("line, graph and grid mixed, in a 128 MB heap", "lines a second")
    row("first million", round(1e6 / seconds[0]))
    row("second million", round(1e6 / (seconds[1] - seconds[0])))
