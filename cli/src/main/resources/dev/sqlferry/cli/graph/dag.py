"""Runs the converted jobs. Written by `sqlferry graph --format airflow`.

The output folder is $SQLFERRY_OUTPUT, or else this file's folder. %s
"""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pendulum

try:
    from airflow.sdk import DAG, get_current_context, task
except ImportError:  # Airflow 2
    from airflow import DAG
    from airflow.decorators import task
    from airflow.operators.python import get_current_context

FOLDER = Path(os.environ.get("SQLFERRY_OUTPUT", Path(__file__).parent))
CLIENT = %s
TIMEZONE = %s
DEFAULTS = {
    "start_date": pendulum.datetime(2020, 1, 1, tz=TIMEZONE),
    "catchup": False,
    "max_active_runs": 1,
    "tags": ["sqlferry"],
}


def step(task_id, action, **options):
    return task(task_id=task_id, **options)(action)()


def call(command, text=None, **variables):
    subprocess.run(command, input=text, encoding="utf-8", cwd=FOLDER, env={**os.environ, **variables}, check=True)


def run_id(name):
    """A word for the work tables of `name` that no other run has, and that a retry keeps."""
    context = get_current_context()
    return "r" + hashlib.sha256(f"{context['dag'].dag_id} {context['run_id']} {name}".encode()).hexdigest()[:12]


def shell(task_id, path, **options):
    command = [FOLDER / path] if os.access(FOLDER / path, os.X_OK) else ["bash", FOLDER / path]
    return step(task_id, lambda: call(command), **options)


def sql(task_id, text):
    return step(task_id, lambda: call([*CLIENT, "/dev/stdin"], text))


def manual(task_id, reason):
    def action():
        raise NotImplementedError("sqlferry: write this task by hand: " + reason)

    return step(task_id, action)
