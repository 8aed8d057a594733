#!/bin/sh
# Builds a room database a layer at a time, each layer in shards under GNU parallel.
#
#   examples/build-parallel.sh FILE SHARDS CLASS...
#   examples/build-parallel.sh rooms.db 8 --frame 6x3 --amazons 2,1 --max-size 11
#
# Each job has one thread, and so takes one core's share of the default memory on its machine.
# For several machines that share this folder, set PARALLEL='--sshloginfile hosts --workdir .'.
# After a failure, run it again: it goes on from where it stopped.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: $0 FILE SHARDS CLASS..." >&2
    exit 2
fi
file=$1
shards=$2
shift 2

amazons db build "$@" --layer 0 "$file" >/dev/null
for layer in $(amazons db info "$file" | awk '/(not built|to go)$/ { print $1 }'); do
    echo "layer $layer" >&2
    seq 0 $((shards - 1)) | parallel --quote --halt soon,fail=1 \
        amazons db build "$@" --threads 1 --db "$file" \
        --layer "$layer" --shard "{}/$shards" "$file.$layer.{}.shard" >/dev/null
    amazons db merge "$file" "$file.$layer".*.shard >/dev/null
    rm "$file.$layer".*.shard
done
amazons db info "$file"
