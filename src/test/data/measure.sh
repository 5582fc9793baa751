#!/usr/bin/env bash
# Measures copy and reconcile rows between two PostgreSQL servers of its own, and checks each result by a checksum in SQL.
#
#   src/test/data/measure.sh [races] [kills] [reconcile]      all three by default
#
# ROWS (5000000) is the size of the table; the kills take a tenth. KILLS (20) and ROUNDS (1) say how often. PORT (55431) and
# the next port must be free. It needs PostgreSQL's server programs and pgloader: Debian's postgresql and pgloader.
set -euo pipefail

rows=${ROWS:-5000000}
port=${PORT:-55431}
sqlferry=$(readlink -f "$(dirname "$0")/../../../bin/sqlferry")
programs=$(pg_config --bindir)
work=$(mktemp -d)
as_owner=()
if ((EUID == 0)); then
  chown postgres "$work"
  as_owner=(runuser -u postgres --)
fi
cd "$work"
export PGHOST=127.0.0.1 PGUSER=postgres PGDATABASE=postgres PGOPTIONS='-c client_min_messages=warning'
export SQLFERRY_JAVA_OPTS=-Xmx256m

stop() {
  for server in source target; do "${as_owner[@]}" "$programs/pg_ctl" -D $server -m immediate stop >/dev/null || true; done
  rm -rf "$work"
}
trap stop EXIT

start() {
  "${as_owner[@]}" "$programs/initdb" -A trust -U postgres -E UTF8 --locale=C.UTF-8 -D "$1" >/dev/null
  "${as_owner[@]}" "$programs/pg_ctl" -D "$1" -l "$1/log" start >/dev/null \
    -o "-p $2 -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_wal_size=8GB -c autovacuum=off"
}

old() { psql -XqAt -v ON_ERROR_STOP=1 -p "$port" "$@"; }
new() { psql -XqAt -v ON_ERROR_STOP=1 -p $((port + 1)) "$@"; }
data=(--from greenplum --to postgres --source-url "jdbc:postgresql://127.0.0.1:$port/postgres?user=postgres"
  --target-url "jdbc:postgresql://127.0.0.1:$((port + 1))/postgres?user=postgres" ddl.sql)

cat >ddl.sql <<'SQL'
CREATE TABLE posting (
    id bigint PRIMARY KEY, account integer NOT NULL, amount numeric(14,2), rate double precision, currency char(3),
    payee varchar(40), memo text, booked date, changed timestamptz, is_settled boolean, digest bytea);
SQL

fill() {
  old -c 'DROP SCHEMA public CASCADE; CREATE SCHEMA public' -f ddl.sql -c "
    INSERT INTO posting
    SELECT g, g % 100003, g % 9999991 / 100.0, g / 7.0, (ARRAY['RUB', 'USD', 'EUR'])[1 + g % 3], 'Получатель ' || g % 7919,
           CASE WHEN g % 5 > 0 THEN md5(g::text) || E'\tpaid' END, DATE '2020-01-01' + g % 1500,
           TIMESTAMPTZ '2020-01-01 00:00+00' + g * INTERVAL '7.001 seconds', g % 2 = 0, int8send(g)
    FROM generate_series(1, $1) AS g" -c 'VACUUM ANALYZE' -c CHECKPOINT
}

empty() { new -c 'DROP SCHEMA IF EXISTS public, sqlferry_copy CASCADE; CREATE SCHEMA public' -f ddl.sql -c CHECKPOINT; }

checksum() {
  for table in "${@:2}"; do "$1" -c "SELECT count(*), sum(hashtextextended(t::text, 0)) FROM $table AS t"; done
  "$1" -c "SELECT string_agg(conname, ',' ORDER BY conname) FROM pg_constraint WHERE connamespace = 'public'::regnamespace"
}

seconds() {
  local began=$EPOCHREALTIME
  "$@" >output 2>&1 || { cat output >&2; return 1; }
  awk "BEGIN { printf \"%.1f\", $EPOCHREALTIME - $began }"
}

# The others too load without the key, and then build it and gather statistics, as copy does.
without_key() {
  new -c 'ALTER TABLE posting DROP CONSTRAINT posting_pkey'
  "$@"
  new -c 'ALTER TABLE posting ADD PRIMARY KEY (id)' -c 'ANALYZE posting'
}
pipe() { old -c 'COPY posting TO STDOUT' | new -c 'COPY posting FROM STDIN'; }
by_pgloader() {
  pgloader --root-dir "$work/pgloader" --with 'data only' --with 'prefetch rows = 10000' \
    "postgresql://postgres@127.0.0.1:$port/postgres" "postgresql://postgres@127.0.0.1:$((port + 1))/postgres"
}

# Of this script's and the servers' processes that have ended, in hundredths of a second.
processor_time() {
  sleep 1
  cat /proc/$$/stat "/proc/$(head -1 source/postmaster.pid)/stat" "/proc/$(head -1 target/postmaster.pid)/stat" |
    awk '{ sum += $16 + $17 } END { print sum }'
}

race() {
  local time before used verdict=equal
  empty
  before=$(processor_time)
  time=$(seconds "${@:2}")
  used=$(($(processor_time) - before))
  [[ $(checksum new posting) == "$expected" ]] || verdict=DIFFERENT
  awk "BEGIN { printf \"%-22s %6.1f s %8.0f rows/s %6.1f CPU s  %s\n\", \"$1\", $time, $rows / $time, $used / 100, \"$verdict\" }"
}

races() {
  fill "$rows"
  expected=$(checksum old posting)
  for ((round = 0; round < ${ROUNDS:-1}; round++)); do
    race 'psql | psql' without_key pipe
    race 'sqlferry copy' "$sqlferry" copy "${data[@]}"
    race 'sqlferry copy --jdbc' "$sqlferry" copy --jdbc "${data[@]}"
    race pgloader without_key by_pgloader
  done
}

reconcile() {
  [[ $(old -c 'SELECT count(*) FROM posting' 2>/dev/null) == "$rows" ]] || fill "$rows"
  empty
  "$sqlferry" copy "${data[@]}" >/dev/null 2>&1
  new -c "UPDATE posting SET payee = overlay(payee PLACING 'o' FROM 2) WHERE id = $((rows / 3));
    UPDATE posting p SET currency = o.currency FROM posting o WHERE p.id IN (1000, 1001) AND o.id = 2001 - p.id;
    DELETE FROM posting WHERE id = $((rows - 7))"
  local began=$SECONDS
  "$sqlferry" reconcile rows "${data[@]}" || echo "status $? after $((SECONDS - began)) s"
}

# Each comes a random time after a random number of parts, and not while Java starts. One that is too late does not count.
kills() {
  echo 'CREATE TABLE entry (posting_id bigint REFERENCES posting (id), note text);' >>ddl.sql
  fill $((rows / 10))
  old -c "INSERT INTO entry SELECT 1 + id % 1000, 'twice' FROM posting WHERE id % 4 = 0" -c 'VACUUM ANALYZE'
  expected=$(checksum old posting entry)
  local copy=("$sqlferry" copy --part-rows $((rows / 200)) "${data[@]}") run parts killed=0 equal=0
  while ((killed < ${KILLS:-20})); do
    empty
    "${copy[@]}" >/dev/null 2>&1 &
    run=$!
    # Of 25 parts. After the last come the keys.
    parts=$((RANDOM % 30))
    until [[ $(new -c "SELECT count(*) >= least($parts, 25) FROM sqlferry_copy.copy_part" 2>/dev/null) == t ]]; do
      kill -0 $run 2>/dev/null || break
      sleep 0.05
    done
    sleep "0.$((RANDOM % 3))$((RANDOM % 10))"
    kill -KILL $run 2>/dev/null || true
    if wait $run 2>/dev/null; then continue; fi
    killed=$((killed + 1))
    "${copy[@]}" >output 2>&1 && [[ $(checksum new posting entry) == "$expected" ]] && equal=$((equal + 1))
    grep -E '^(posting|entry)' output | paste -sd ';'
  done
  echo "$equal of $killed kills resumed to equal tables"
}

start source "$port"
start target $((port + 1))
"$sqlferry" --version
for part in races reconcile kills; do
  if (($# == 0)) || [[ " $* " == *" $part "* ]]; then $part; fi
done
