#!/bin/sh
# Fuzzes amazons-check with clang's libFuzzer, under ASan and UBSan. The seeds are written by
# $AMAZONS, or else by the command at the top of the checkout.
# usage: tests/fuzz/certificates.sh [SECONDS [LIBFUZZER_ARGUMENT...]]
set -eu
seconds=${1:-600}
shift $(($# > 0))
top=$(cd "$(dirname "$0")/../.." && pwd)
work=${TMPDIR:-/tmp}/amazons-fuzz-certificates
mkdir -p "$work/corpus"

count=0
for position in 'x...|o...' '.x.|...|.o.' '.|x|.|.|o|.|.|x|.' 'x..|o.. + o#.|#.#|.#.' \
    'o....|..x..|.....'; do
    count=$((count + 1))
    "${AMAZONS:-$top/amazons}" analyse "$position" --certificate "$work/corpus/seed$count" >/dev/null
done

clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I"$top" \
    -o "$work/fuzz" "$top/tests/fuzz/fuzz_certificate.c"
exec "$work/fuzz" -max_total_time="$seconds" -max_len=4096 -timeout=30 -close_fd_mask=2 \
    -artifact_prefix="$work/" "$work/corpus" "$@"
