# Graphviz reads the drawn graph, and Airflow runs the generated DAGs.
command -v dot >/dev/null || apt_install graphviz
# Airflow 3.1 does not start with SQLAlchemy 2.1, which its package allows.
conda_install airflow 'apache-airflow=3.1' 'sqlalchemy<2.1' trino-python-client
export AIRFLOW_PYTHON="$tools/airflow/bin/python"
