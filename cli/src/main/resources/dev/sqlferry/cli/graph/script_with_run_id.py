def script(task_id, path, **options):
    def action():
        call([*CLIENT, "/dev/stdin"], (FOLDER / path).read_text("utf-8").replace(%s, "_" + run_id(path)))

    return step(task_id, action, **options)
