# Run install.sql first: it creates the tables and functions. Then run a procedure by its folder's name:
#   dbt run --select tag:NAME --vars '{run_id: ID, PARAMETER: "VALUE"}'
name: warehouse
config-version: 2
version: "1.0.0"
profile: warehouse

model-paths: [dbt/models]
macro-paths: [dbt/macros]
test-paths: [dbt/tests]
seed-paths: [dbt/seeds]
snapshot-paths: [dbt/snapshots]
analysis-paths: [dbt/analyses]

quoting:
  database: true
  schema: true
  identifier: true

vars:
  # Part of each work table's name. Give runs that may overlap ids of their own.
  run_id: manual
