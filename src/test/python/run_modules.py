"""Runs generated modules for the tests. Each line of input is a request, and each of output its answer."""

import json
import sys
import types
from contextlib import closing
from datetime import datetime, time
from decimal import Decimal

import psycopg
import trino


def connect(request):
    if "url" in request:
        return psycopg.connect(request["url"])
    place = {"catalog": "iceberg", "schema": request["schema"], "timezone": "UTC"}
    return trino.dbapi.connect("127.0.0.1", request["port"], user="test", **place)


def cell(value):
    """As PostgreSQL prints it."""
    if isinstance(value, (datetime, time)) and value.microsecond and not value.tzinfo:
        return str(value).rstrip("0")
    if isinstance(value, bytes):
        return "\\x" + value.hex()
    if isinstance(value, bool):
        return "t" if value else "f"
    return "NULL" if value is None else format(value, "f") if isinstance(value, Decimal) else str(value)


for request in map(json.loads, sys.stdin):
    module = sys.modules["program"] = types.ModuleType("program")
    try:
        exec(compile(request["module"], "program.py", "exec"), vars(module))
        with closing(connect(request)) as connection:
            answer = {"rows": ["|".join(map(cell, row)) for row in module.main(connection)]}
    except Exception as error:
        answer = {"error": f"{type(error).__name__}: {error}"}
    print(json.dumps(answer), flush=True)
