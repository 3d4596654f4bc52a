"""RHEL 9 has SQLite 3.34, so no query may need a newer one."""

import ast
import re

from tests.helpers.servers import ROOT

NEWER = re.compile(
    r"\b(RETURNING|DROP COLUMN|MATERIALIZED|STRICT|(RIGHT|FULL)( OUTER)? JOIN|DISTINCT FROM)\b"
    r"|ON CONFLICT DO UPDATE|\w ?->>? ?'\$|\btable_list\b"
    r"|(?i:\b(ceil|floor|ln|log|pow|sqrt|mod|sign|unixepoch|timediff|format|unhex|octet_length"
    r"|concat|concat_ws|string_agg|jsonb\w*)\(|group_concat\([^()]* ORDER BY)"
)
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|WHERE|FROM|VALUES|RETURNING)\b")


def queries():
    for path in (ROOT / "app").rglob("*.sql"):
        yield re.sub("--.*", "", path.read_text(encoding="utf-8"))
    for path in (ROOT / "app").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Constant) and SQL.search(text := str(node.value)):
                yield text


def test_no_query_needs_a_newer_sqlite():
    found = list(queries())
    assert len(found) > 100
    assert [query for query in found if NEWER.search(query)] == []
