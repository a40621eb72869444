"""Find the queries in a file of SQL statements."""

import re
from collections.abc import Iterator

BACKSLASH_ESCAPES = {"bigquery", "databricks", "redshift", "snowflake", "spark"}
QUERY_START = {"select", "with", "from", "values"}
WRITES = {"insert", "update", "delete", "merge", "into"}


def token_pattern(adapter: str) -> re.Pattern[str]:
    escape = r"\\.|" if adapter in BACKSLASH_ESCAPES else ""
    long_quotes = ["'" * 3, '"' * 3] if adapter == "bigquery" else []
    strings = "|".join(f"{quote}(?>{escape}.)*?{quote}" for quote in (*long_quotes, "'", '"', "`"))
    line_comment = {"bigquery": "--|#", "snowflake": "--|//"}.get(adapter, "--")
    comment = rf"(?:{line_comment})[^\n]*|/\*.*?\*/"
    return re.compile(
        rf"(?P<comment>{comment})|{strings}|[eE]'(?>\\.|.)*?'|(?P<tag>\$\w*\$).*?(?P=tag)|\w+|\S", re.DOTALL
    )


def is_query(tokens: list[str]) -> bool:
    """A query starts as one does, and does not write outside its brackets."""
    depth = 0
    for previous, token, following in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        depth += (token == "(") - (token == ")")
        if depth == 0 and token in WRITES and following != "(" and previous not in ("for", "key"):
            return False
    return next((token for token in tokens if token != "("), "") in QUERY_START


def queries(sql: str, adapter: str) -> Iterator[str]:
    start = 0
    tokens: list[str] = []
    for token in token_pattern(adapter).finditer(sql + "\n;"):
        if token[0] == ";":
            if is_query(tokens):
                yield sql[start : token.start()].strip()
            start, tokens = token.end(), []
        elif not token["comment"]:
            tokens.append(token[0].lower())
