def parameters(names):
    """The run's values. "{{ ds }}" is its date and "{{ ts }}" its time, both in TIMEZONE. None leaves one out."""
    context = get_current_context()
    moment = pendulum.instance(context.get("logical_date") or context["dag_run"].run_after).in_timezone(TIMEZONE)
    moments = {"{{ ds }}": moment.to_date_string(), "{{ ts }}": moment.isoformat()}
    given = {name: str(context["params"][name]) for name in names if context["params"][name] is not None}
    return {name: moments.get(value, value) for name, value in given.items()}
