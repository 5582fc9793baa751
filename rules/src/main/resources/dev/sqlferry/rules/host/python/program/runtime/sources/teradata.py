LIMITS_DIGITS = True


def teradata_cause(state: str, message: str) -> str:
    """For a state that stands for several of Teradata's errors: T and Teradata's number."""
    if state == "21000":
        return "T7547" if re.search("MERGE|several source rows", message) else "T3669"
    if state in ("22007", "22008"):
        if re.search(r"timestamp|[-/][0-9]+[ T][0-9]+:[0-9]", message):
            return "T6760"
        if re.search(r'type time|"[0-9]+:[0-9]', message):
            return "T6761"
    return state


@strict
def teradata_state(state: str, message: str) -> str:
    """Teradata's SQLSTATE for an error; the engine's own where there is none."""
    cause = teradata_cause(state, message)
    return cause if cause in ("T7547", "T6760", "T6761") else dict(SOURCE_STATES).get(state, state)


@strict
def teradata_code(state: str, message: str | None = None, keys: str = "") -> int:
    """Teradata's SQLCODE for an error; 9999 where there is none.

    `keys` lists, as table:columns, the primary index of each table that has other unique
    indexes. A star is the whole row of a SET table.
    """
    refused = re.search(r"duplicate key \((.*)\) in (\S*)$", message or "")
    primary = dict(entry.split(":") for entry in keys.split(";") if entry)
    if state == "23505" and refused and refused[2] in primary:
        if primary[refused[2]] == "*":
            return 2802
        if primary[refused[2]] != refused[1]:
            return 2803
    cause = state if message is None else teradata_cause(state, message)
    codes = {"00000": 0, "02000": 7632, **dict(reversed(ERROR_CODES))}
    return codes.get(cause, int(cause[1:]) if re.fullmatch(r"T\d{4}", cause) else 9999)
