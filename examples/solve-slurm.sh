#!/bin/sh
# Solves a position under Slurm: a job array for the shards, and then a job that joins their
# certificates and checks the result. Run it with sh, not sbatch, in a folder that the nodes share.
# It submits itself.
#
#   examples/solve-slurm.sh FILE SHARDS INPUT...
#   examples/solve-slurm.sh 6x5.cert 250 '.x..x.|x....x|......|o....o|.o..o.' \
#       --to-move white --play b1-b4/b3
#
# After a failure or at the time limit, run it again: it goes on from where it stopped.
#SBATCH --job-name=amazons-solve
#SBATCH --cpus-per-task=4
#SBATCH --mem=16G
#SBATCH --time=24:00:00
set -eu

# --memory is kept below --mem, so that a search sheds its tables before Slurm kills it.
memory=12G
threads=${SLURM_CPUS_PER_TASK:-1}

case ${1:-} in
--shard-job)
    part=$2.$SLURM_ARRAY_TASK_ID.shard shards=$3
    shift 3
    [ ! -f "$part" ] || exit 0
    exec amazons solve "$@" --threads "$threads" --memory "$memory" \
        --shard "$SLURM_ARRAY_TASK_ID/$shards" --certificate "$part"
    ;;
--join-job)
    amazons join "$2" "$2".*.shard
    amazons-check "$2"
    exec rm "$2".*.shard
    ;;
esac

if [ $# -lt 3 ]; then
    echo "usage: $0 FILE SHARDS INPUT..." >&2
    exit 2
fi

# A shard that ran out of time is not needed if another found a winning move, so join decides.
job=$(sbatch --parsable --array="0-$(($2 - 1))" "$0" --shard-job "$@")
job=$(sbatch --parsable --dependency="afterany:${job%%;*}" "$0" --join-job "$1")
echo "$1 is joined and checked by job ${job%%;*}"
