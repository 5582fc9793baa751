class SqlError(Exception):
    """An error that the source's handlers can catch. Its state is an SQLSTATE."""

    state: ClassVar[str] = "HY000"

    def __init__(self, message: object = None) -> None:
        self.message = type(self).__name__ if message is None else str(message)
        # What a nested routine had given to the variables of the routine around it.
        self.captured: dict[str, Any] = {}
        super().__init__(self.message)


class DuplicateKey(SqlError):
    state = "23505"


class NullInRequiredColumn(SqlError):
    state = "23502"


class ForeignKeyFailed(SqlError):
    state = "23503"


class CheckFailed(SqlError):
    state = "23514"


class ViewCheckFailed(SqlError):
    state = "44000"


class DivisionByZero(SqlError):
    state = "22012"


class NumberOutOfRange(SqlError):
    state = "22003"


class TextTooLong(SqlError):
    state = "22001"


class InvalidText(SqlError):
    state = "22P02"


class InvalidDateText(SqlError):
    state = "22007"


class DateOutOfRange(SqlError):
    state = "22008"


class IntervalOutOfRange(SqlError):
    state = "22015"


class NullNotAllowed(SqlError):
    state = "22004"


class NoRow(SqlError):
    state = "P0002"


class TooManyRows(SqlError):
    state = "P0003"


class MoreThanOneMatch(SqlError):
    state = "21000"


class HierarchyLoop(SqlError):
    state = "SF002"


class InvalidCursor(SqlError):
    state = "34000"


class CursorAlreadyOpen(SqlError):
    state = "42P03"


class MissingTable(SqlError):
    state = "42P01"


class MissingColumn(SqlError):
    state = "42703"


class MissingRoutine(SqlError):
    state = "42883"


class MissingObject(SqlError):
    state = "42704"


class TableExists(SqlError):
    state = "42P07"


class ColumnExists(SqlError):
    state = "42701"


class ObjectExists(SqlError):
    state = "42710"


class ObjectInUse(SqlError):
    state = "2BP01"


class InvalidTableDefinition(SqlError):
    state = "42P16"


class InvalidSyntax(SqlError):
    state = "42601"


class NoPrivilege(SqlError):
    state = "42501"


class NotSupported(SqlError):
    state = "0A000"


class LockNotAvailable(SqlError):
    state = "55P03"


class Deadlock(SqlError):
    state = "40P01"


class SerializationFailure(SqlError):
    state = "40001"


class ReadOnlyTransaction(SqlError):
    state = "25006"


class NoOpenTransaction(SqlError):
    state = "25P01"


class MissingSavepoint(SqlError):
    state = "3B001"


class CaseNotFound(SqlError):
    state = "20000"


class MissingReturn(SqlError):
    state = "2F005"


class UnhandledCondition(SqlError):
    state = "45000"


class ResignalOutsideHandler(SqlError):
    state = "0K000"


class ManualWork(Exception):
    """Code that was not translated has been reached. No handler catches this."""


class JobFailed(Exception):
    """The job has ended itself with a status other than 0."""


@cache
def condition(state: str | None) -> type[SqlError]:
    """The class of the errors that have this state."""
    for known in SqlError.__subclasses__():
        if known.state == state:
            return known
    return type(f"Error{state}", (SqlError,), {"state": state or "P0001"})


def manual(code: str) -> NoReturn:
    raise ManualWork(f"sqlferry: manual {code}")


def fail(message: str | None) -> Any:
    raise condition("P0001")(message)


class Label(Exception):
    """Raising it leaves the `with` block that it heads, from any depth."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        return error is self


class Handlers:
    """The handlers of one block, in a routine that can resume after a condition.

    A condition is a class of errors, or the name of one that is no error.
    """

    def __init__(self, db: Session, outer: Handlers | None = None) -> None:
        self.db = db
        self.outer = outer
        self.end = Label()
        self.actions: list[tuple[object, Callable[[SqlError], None], bool]] = []
        self.passing: list[SqlError] = outer.passing if outer else []

    def resume_after(self, action: Callable[[SqlError], None], *conditions: object) -> None:
        self.actions += [(wanted, action, True) for wanted in conditions]

    def exit_after(self, action: Callable[[SqlError], None], *conditions: object) -> None:
        self.actions += [(wanted, action, False) for wanted in conditions]

    def signal(self, error: SqlError, *names: str) -> bool:
        """Runs the nearest handler for one of these names or, with none, for the error."""
        for wanted in names or type(error).__mro__:
            for taken, action, resumes in self.actions:
                if taken == wanted:
                    self._run(action, error, is_error=not names)
                    if not resumes:
                        raise self.end
                    return True
        if self.outer is None and names and names[0].startswith("condition "):
            self.escape(error)
        return self.outer is not None and self.outer.signal(error, *names)

    def escape(self, error: SqlError) -> NoReturn:
        """Raises an error that no handler of this routine sees."""
        self.passing.append(error)
        raise error

    @contextmanager
    def step(self) -> Iterator[None]:
        """A statement behind which a handler can resume."""
        try:
            yield
        except SqlError as error:
            if error in self.passing or not self.signal(error):
                raise

    def _run(self, action: Callable[[SqlError], None], error: SqlError, is_error: bool) -> None:
        if is_error:
            self.db.end_failed_transaction()
        try:
            if self.outer is None:
                action(error)
            else:
                with self.outer.step():
                    action(error)
        except SqlError as failure:
            self.escape(failure)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, SqlError) and error not in self.passing:
            with self.end:
                if not self.signal(error):
                    return False
            return True
        return error is self.end


def resignal(handlers: Handlers | None, error: SqlError) -> None:
    """Passes on the condition that is being handled. One that is no error may go unhandled."""
    names = {"02": ("not found",), "01": (f"warning {error.state}", "warning")}.get(error.state[:2])
    if names is None:
        raise condition(error.state)(error.message)
    if handlers is not None:
        handlers.signal(error, *names)
