"""Tables of 16 million edges: Parquet beside plain text, filters beside DuckDB, and time order."""
import json
import statistics
import sys

from .graph import central, layers
from .harness import WORK, agree, header, package, race, ratio_row, row, versus

# The depths of what lies within three large payments of one account.
QUERY = """set enable_progress_bar = false;
with recursive large as materialized (select source, target from '{file}' where amount >= 1000),
  reach(vertex, depth) as (select {source}::bigint, 0
    union select target, depth + 1 from reach join large on source = vertex where depth < 3)
select count(*) from (select min(depth) as depth from reach group by vertex) group by depth order by depth
"""


def written(plain, suffix, columns):
    """The edge list with an amount and a time for each edge, as DuckDB writes it."""
    file = WORK / (plain.stem + suffix)
    if not file.exists():
        package("duckdb").sql(f"""set enable_progress_bar = false; copy (select {columns} from (
            select *, hash(source, target) % 200000 / 100 as amount, (hash(target, source) % 31536000)::bigint as second
            from read_csv('{plain}', delim = ' ', names = ['source', 'target']))) to '{file}'""")
    return file


def tables(bench):
    plain = bench.generated("kronecker", 20)
    source = central(bench, plain, 1)[0]
    files = {"CSV": written(plain, "-rows.csv", "*"), "Parquet": written(plain, "-rows.parquet", "*")}
    versus("DuckDB")
    for label, file in files.items():
        query = QUERY.format(file=file, source=source)
        ours, theirs = race(
            bench.breadth("graph", "layers", file, "--directed", "--from", source, "--max-depth", 3, "--where", "amount>=1000", "--json"),
            [sys.executable, "-c", f"import duckdb; print([count for count, in duckdb.sql({query!r}).fetchall()])"])
        agree(json.loads(ours.text())["layers"], json.loads(theirs.text()), label)
        ratio_row(f"A filtered 3-hop neighborhood from {label}", ours.seconds, theirs.seconds)
    print()
    header("work", "s", "beside", "s", "times as long")
    ours, base = race(layers(bench, written(plain, ".parquet", "source, target"), source), layers(bench, plain, source))
    agree(ours.text(), base.text(), "Parquet")
    row("Parquet of numbers", ours.seconds, "the plain file", base.seconds, ours.seconds / base.seconds)
    question = f"{files['Parquet']} --undirected --from {source}"
    timed, plainly = (statistics.median(bench.warm([line] * 12)[0]) for line in (f"graph distances {question} --time second", f"graph order {question}"))
    row("distances --time, warm", timed, "order", plainly, timed / plainly)
