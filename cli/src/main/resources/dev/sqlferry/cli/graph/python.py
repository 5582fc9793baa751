def python(task_id, module, names=(), **options):
    """Runs a job with $SQLFERRY_PYTHON, or else with Airflow's own Python."""

    def action():
        arguments = [f"--{name.replace('_', '-')}={value}" for name, value in parameters(names).items()]
        call([os.environ.get("SQLFERRY_PYTHON", sys.executable), "-m", module, *arguments], SQLFERRY_RUN_ID=run_id(module))

    return step(task_id, action, **options)
