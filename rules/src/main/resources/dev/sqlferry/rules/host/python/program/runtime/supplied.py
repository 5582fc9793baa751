def dbms_output_put(db: Session, text: str | None) -> None:
    db.variables["output line"] = concat(db.variables["output line"], text)


def dbms_output_put_line(db: Session, text: str | None = None) -> None:
    line = concat(db.variables.pop("output line", None), text)
    if not db.variables["output is off"]:
        log.info("%s", line)


def dbms_output_new_line(db: Session) -> None:
    dbms_output_put_line(db)


def dbms_output_enable(db: Session, size: object = None) -> None:
    db.variables["output is off"] = False


def dbms_output_disable(db: Session) -> None:
    db.variables["output is off"] = True


def keep_row_count(db: Session, count: int | None) -> None:
    db.variables["row count"] = count


def kept_row_count(db: Session) -> int | None:
    count: int | None = db.variables["row count"]
    return count


def dbms_lock_sleep(db: Session, seconds: Number | None) -> None:
    db.flush()
    sleep(float(required(seconds)))


def dbms_session_sleep(db: Session, seconds: Number | None) -> None:
    dbms_lock_sleep(db, seconds)


def dbms_utility_get_time(db: Session) -> int:
    return int(perf_counter() * 100)


def required(argument: T | None) -> T:
    if argument is None:
        raise TextTooLong("ORA-06502: PL/SQL: numeric or value error")
    return argument


def required_within(place: int, argument: Number | None, low: int, high: int = 2**64) -> int:
    if not low <= int(required(argument)) <= high:
        raise condition("K1560")(f"ORA-21560: argument {place} is null, invalid, or out of range")
    return int(required(argument))


def dbms_lob_createtemporary(db: Session, lob: Any, empty: Any) -> Any:
    return empty


def dbms_lob_freetemporary(db: Session, lob: Any) -> Any:
    required(lob)


def dbms_lob_open(db: Session, lob: Any, mode: Number | None) -> Any:
    required_within(2, mode, 0, 1)
    return required(lob)


def dbms_lob_close(db: Session, lob: Any) -> Any:
    return required(lob)


def dbms_lob_append(db: Session, lob: Any, more: Any) -> Any:
    return required(lob) + required(more)


def dbms_lob_writeappend(db: Session, lob: Any, amount: Number | None, buffer: Any) -> Any:
    most = min(len(required(buffer or None)), 32767)
    return required(lob) + buffer[: required_within(2, amount, 1, most)]


def dbms_lob_trim(db: Session, lob: Any, size: Number | None) -> Any:
    if required_within(2, size, 0) > len(required(lob)):
        raise condition("K2926")("ORA-22926: specified trim length is greater than the LOB's")
    return lob[: int(size or 0)]


@strict
def dbms_lob_getlength(db: Session, lob: Any) -> int:
    return len(lob)


@strict
def dbms_lob_substr(db: Session, lob: Any, amount: Number, start: Number) -> Any:
    is_valid = 1 <= amount < 32768 and start >= 1
    return (lob[int(start) - 1 :][: int(amount)] or None) if is_valid else None


@strict
def dbms_lob_instr(db: Session, lob: Any, pattern: Any, start: Number, nth: Number) -> int | None:
    if start < 1 or nth < 1 or not pattern:
        return None
    place = int(start) - 1
    for _ in range(int(nth)):
        place = lob.find(pattern, place) + 1
        if not place:
            break
    return place
