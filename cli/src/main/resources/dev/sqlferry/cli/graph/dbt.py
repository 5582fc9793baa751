def dbt(task_id, selection, names=(), **options):
    """Runs $SQLFERRY_DBT, or else the dbt on the path. The tasks of one DAG share their work tables."""

    def action():
        variables = json.dumps({**parameters(names), "run_id": run_id("dbt")}, ensure_ascii=False)
        call([os.environ.get("SQLFERRY_DBT", "dbt"), "run", "--select", selection, "--vars", variables])

    return step(task_id, action, **options)
