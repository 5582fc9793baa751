def script(task_id, path, **options):
    return step(task_id, lambda: call([*CLIENT, FOLDER / path]), **options)
