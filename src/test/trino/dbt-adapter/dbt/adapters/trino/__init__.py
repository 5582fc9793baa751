"""A stand-in for the adapter dbt-trino: enough for dbt-core to parse a project and run it on a server on this machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlparse
import trino
from dbt.adapters.base import AdapterPlugin
from dbt.adapters.contracts.connection import AdapterResponse, Connection, ConnectionState, Credentials
from dbt.adapters.sql import SQLAdapter, SQLConnectionManager
from dbt_common.exceptions import DbtDatabaseError


@dataclass
class TrinoCredentials(Credentials):
    host: str
    port: int
    user: str
    timezone: str

    @property
    def type(self) -> str:
        return "trino"

    @property
    def unique_field(self) -> str:
        return str(self.port)

    def _connection_keys(self) -> tuple[str, ...]:
        return ("port", "database", "schema")


class TrinoConnections(SQLConnectionManager):
    TYPE = "trino"

    @classmethod
    def open(cls, connection: Connection) -> Connection:
        profile = connection.credentials
        connection.handle = trino.dbapi.connect(
            profile.host, profile.port, profile.user, catalog=profile.database, schema=profile.schema, timezone=profile.timezone
        )
        connection.state = ConnectionState.OPEN
        return connection

    @classmethod
    def get_response(cls, cursor: trino.dbapi.Cursor) -> AdapterResponse:
        return AdapterResponse(_message="OK")

    @contextmanager
    def exception_handler(self, sql: str) -> Iterator[None]:
        try:
            yield
        except trino.exceptions.Error as error:
            raise DbtDatabaseError(str(error)) from error

    def add_query(self, sql: str, *arguments: object, **options: object) -> tuple[Connection, trino.dbapi.Cursor]:
        """As in dbt-trino, sqlparse decides where a statement ends."""
        add = super().add_query
        return [add(statement.rstrip(";"), *arguments, **options) for statement in sqlparse.split(sql)][-1]

    def cancel(self, connection: Connection) -> None:
        connection.handle.close()

    def begin(self) -> None:
        """As in dbt-trino, each statement commits by itself."""

    def commit(self) -> None:
        """There is no transaction to end."""


class TrinoAdapter(SQLAdapter):
    ConnectionManager = TrinoConnections

    @classmethod
    def date_function(cls) -> str:
        return "current_date"

    def list_relations_without_caching(self, schema_relation: object) -> list[object]:
        """The materializations replace what is there, and need no list of it."""
        return []


Plugin = AdapterPlugin(TrinoAdapter, TrinoCredentials, str(Path(__file__).parent / "project"), project_name="dbt_trino")
