#!/bin/sh
# Written by sqlferry. Exports each table from Teradata, and loads it into Greenplum. Run it again to resume.
#
#   sh run.sh LOGON_FILE FOLDER HOST:PORT
#
# LOGON_FILE is a file of TPT job variables that only you can read: SourceTdpId, SourceUserName and SourceUserPassword.
# A gpfdist at HOST:PORT serves FOLDER. psql finds Greenplum through PGHOST, PGDATABASE and the like.
# The tables are NOT read as of one moment: let nobody write to them meanwhile.
set -eu
if [ $# -ne 3 ]; then
  echo "usage: sh run.sh LOGON_FILE FOLDER HOST:PORT" >&2
  exit 2
fi

status=0
for job in "$(dirname "$0")"/tables/*.tpt; do
  name=$(basename "$job" .tpt)
  data=$2/$name.txt
  if [ -f "$data.loaded" ]; then continue; fi
  if [ ! -f "$data" ]; then
    # With a new job name, TPT starts over and does not resume into a file that is half written.
    rm -f "$data.part"
    tbuild -f "$job" -v "$1" -u "DataFile='$data.part'" -j "${name}_$$" && mv "$data.part" "$data" || { status=1; continue; }
  fi
  psql -X -q -v location="gpfdist://$3/$name.txt" -v rows="$(wc -l <"$data")" -f "${job%.tpt}.sql" &&
    touch "$data.loaded" || status=1
done
exit $status
