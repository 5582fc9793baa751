# The code of --host python runs on both engines' clients, and is checked by Ruff and mypy.
conda_install host python=3.11 psycopg trino-python-client ruff mypy
export HOST_PYTHON="$tools/host/bin/python"
