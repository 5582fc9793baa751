@strict
def to_date(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


@strict
def to_timestamp(moment: date, digits: int = 6) -> datetime:
    if not isinstance(moment, datetime):
        return datetime(moment.year, moment.month, moment.day)
    unit: int = 10 ** max(6 - digits, 0)
    fraction = (moment.microsecond + unit // 2) // unit * unit
    return moment.replace(microsecond=0) + timedelta(microseconds=fraction)


@strict
def add_days(day: date, days: Number) -> Any:
    try:
        return day + timedelta(days=int(days))
    except OverflowError:
        raise DateOutOfRange("the year is outside 1 to 9999") from None


def subtract_days(day: date | None, days: Number | None) -> Any | None:
    return add_days(day, minus(days))


@strict
def days_between(later: date, earlier: date) -> int:
    return (later - earlier).days


@strict
def year_of(day: date) -> int:
    return day.year


@strict
def month_of(day: date) -> int:
    return day.month


@strict
def day_of(day: date) -> int:
    return day.day


@strict
def day_of_week(day: date) -> int:
    """Sunday is 1."""
    return day.isoweekday() % 7 + 1


@strict
def date_to_integer(day: date) -> int:
    return (day.year - 1900) * 10000 + day.month * 100 + day.day
