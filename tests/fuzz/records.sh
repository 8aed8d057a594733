#!/bin/sh
# Fuzzes one record reader with clang's libFuzzer, under ASan and UBSan.
# usage: tests/fuzz/records.sh auto|position|fen|moves|sgf|botzone|contest|squares|mcgs
#            [SECONDS [SEED_FOLDER...]]
set -eu
format=${1:?name a format}
seconds=${2:-600}
shift $(($# > 1 ? 2 : 1))
top=$(cd "$(dirname "$0")/../.." && pwd)
work=${TMPDIR:-/tmp}/amazons-fuzz-$format
mkdir -p "$work/corpus"

seed() {
    printf '%b' "$2" >"$work/corpus/$1"
}
seed position 'Amazons("x.#|..o") black\n2 | B . * |\n1 | . . W |\n    a b c\nWhite to move\n'
seed fen 'q1*/2Q[Pp] b - - 0 9 ½a1b1\n'
seed moves '[White "A"]\n1. d1-d7 (g7) {note} j7h5,h5e2 2. A4-A6 x C8\n\nx..|..o\na2-b2/c2'
seed sgf '(;GM[18]SZ[3:2]AB[aa]AW[cb]AA[ab:bb]PL[B]C[\\]](;B[aabaca])(;B[]))'
seed golem '(;EV[a.CROSS]PB[b]PW[w];W[d10-d7/g7];B[a4-c4/c5];W[resign])'
seed botzone '2\n-1 -1 -1 -1 -1 -1\n2 0 2 3 5 3\n2 7 2 4 5 4\n'
seed diagram 'Title\n  0 1 2\n0 B - X\n1 - - W\n+\n- -\nB W\nTo move: W\n\nx.|.o + x. black'
seed study '(;IP[q2/2Q[Pp] b - - 0 1]CA[Shift_JIS]RE[B+];B[aabaca];PL[B]AA[ab](;B[baaaba])(;B[babb]))'
seed json '{"requests":[{"x0":2,"y0":0,"x1":2,"y1":3,"x2":5,"y2":3}],"responses":[]}'
seed squares 'Size: 3x2 Black: a2 White: c1\nArrows: c2'
seed mcgs '{version 1.7} /* a */ [amazons] X.|.O (X.) {B win, W loss}'
seed contest '#[AM][a][b];\n1 d1d7(g7) j7h5(e2)\n'

# shellcheck disable=SC2046 # pkg-config's flags are separate words
clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GNU_SOURCE -I"$top" \
    -DFUZZ_FORMAT="AMZ_FORMAT_$(echo "$format" | tr '[:lower:]' '[:upper:]')" -o "$work/fuzz" \
    "$top/tests/fuzz/fuzz_record.c" "$top"/src/formats/*.c "$top"/src/formats/*/*.c \
    "$top"/regions/board/*.c "$top/cgt/support/error.c" \
    $(pkg-config --cflags --libs glib-2.0 jansson)
G_SLICE=always-malloc exec "$work/fuzz" -max_total_time="$seconds" -max_len=2048 -timeout=10 \
    -artifact_prefix="$work/" "$work/corpus" "$@"
