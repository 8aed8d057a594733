#!/bin/sh
# Solves a position in shards under GNU parallel, joins their certificates and checks the result.
#
#   examples/solve-parallel.sh FILE SHARDS INPUT...
#   examples/solve-parallel.sh 4x5.cert 8 '.xx.|x..x|....|o..o|.oo.' --to-move white
#
# Each job has one thread, and so takes one core's share of the default memory on its machine.
# For several machines that share this folder, set PARALLEL='--sshloginfile hosts --workdir .'.
# After a failure, run it again: it goes on from where it stopped.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: $0 FILE SHARDS INPUT..." >&2
    exit 2
fi
file=$1
shards=$2
shift 2

# A shard that ran out of time is not needed if another found a winning move, so join decides.
for shard in $(seq 0 $((shards - 1))); do
    [ -f "$file.$shard.shard" ] || echo "$shard"
done | parallel --quote --no-run-if-empty \
    amazons solve "$@" --threads 1 --shard "{}/$shards" --certificate "$file.{}.shard" || true
amazons join "$file" "$file".*.shard
amazons-check "$file"
rm "$file".*.shard
