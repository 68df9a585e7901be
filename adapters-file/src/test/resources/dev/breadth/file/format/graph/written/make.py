"""Writes the files in this folder. It needs pandas, pyarrow, DuckDB, openpyxl, NetworkX and igraph."""
import datetime
import decimal
import json
import uuid

import duckdb
import igraph
import networkx
import pandas
import pyarrow
from pyarrow import parquet

rows = pandas.DataFrame({
    "source": ["ada", "Bo Li", "Zoë", "ada"],
    "target": ["Bo Li", "Zoë", "007", "Bo Li"],
    "amount": [1200.5, 0.1, 30.0, 7.25],
    "at": pandas.to_datetime(["2026-03-01 10:00:00", "2026-03-02 23:59:59", "1969-12-31 01:00:00", "2026-03-01 10:00:01"]),
    "kind": ["wire", None, "card", "wire"],
})
table = pyarrow.Table.from_pandas(rows).replace_schema_metadata()
for codec in ["none", "snappy", "gzip", "zstd", "brotli", "lz4"]:
    parquet.write_table(table, f"rows-{codec}.parquet", compression=codec, row_group_size=3, store_schema=False)
parquet.write_table(
    table, "rows-v2.parquet", data_page_version="2.0", write_page_checksum=True, use_dictionary=False, store_schema=False,
    column_encoding={"source": "DELTA_BYTE_ARRAY", "target": "DELTA_LENGTH_BYTE_ARRAY", "amount": "BYTE_STREAM_SPLIT",
                     "at": "DELTA_BINARY_PACKED"})
parquet.write_table(table, "rows-int96.parquet", use_deprecated_int96_timestamps=True, store_schema=False)
duckdb.from_df(rows).write_parquet("rows-duckdb.parquet")
rows.to_excel("rows.xlsx", index=False)
with pandas.ExcelWriter("rows-titled.xlsx", engine="openpyxl") as book:
    pandas.DataFrame({"name": ["ada"], "town": ["Bern"]}).to_excel(book, sheet_name="people", index=False)
    rows.to_excel(book, sheet_name="payments", startrow=2, startcol=1, index=False)
    book.sheets["payments"]["A1"] = "Payments in March"
with pandas.ExcelWriter("two-sheets.xlsx") as book:
    rows[:1].to_excel(book, sheet_name="March", index=False)
    rows[1:2].to_excel(book, sheet_name="April", index=False)

parquet.write_table(pyarrow.table({
    "tags": [[1, 2], []],
    "source": [1, 5_000_000_000],
    "target": [2.0, 1.0],
    "unsigned": pyarrow.array([2**64 - 1, 0], pyarrow.uint64()),
    "decimal": pyarrow.array([decimal.Decimal("-1.50"), None], pyarrow.decimal128(20, 2)),
    "float": pyarrow.array([0.1, 1e-7], pyarrow.float32()),
    "half": pyarrow.array([-1.5, 2], pyarrow.float32()).cast(pyarrow.float16()),
    "flag": [True, False],
    "day": [datetime.date(2026, 3, 1), datetime.date(1, 1, 1)],
    "clock": [datetime.time(1, 2, 3, 400000), datetime.time(0)],
    "instant": pyarrow.array([1_500_000_000, -1], pyarrow.timestamp("ns", "Asia/Seoul")),
    "uuid": pyarrow.array([uuid.UUID(int=255).bytes, None], pyarrow.uuid()),
    "place": [{"town": "Bern"}, None],
}), "types.parquet", store_schema=False)
parquet.write_table(
    pyarrow.table({"source": [*range(9000)], "target": [1] * 8000 + [None] + [2] * 999}), "gap.parquet", compression="zstd",
    row_group_size=3000, use_dictionary=False, column_encoding="DELTA_BINARY_PACKED", store_schema=False)

graph = networkx.MultiDiGraph()
for row in rows.itertuples():
    graph.add_edge(row.source, row.target, weight=row.amount)
graph.add_node("alone")
networkx.write_gexf(graph, "networkx.gexf")
networkx.write_pajek(graph, "networkx.net")
for name, data in ("networkx", networkx.node_link_data(graph)), ("cytoscape", networkx.cytoscape_data(graph)):
    with open(name + ".json", "w") as file:
        json.dump(data, file)
other = igraph.Graph.from_networkx(graph, vertex_attr_hashable="id")
other.vs["name"] = other.vs["id"]
other.write_pajek("igraph.net")
