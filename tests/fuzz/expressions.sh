#!/bin/sh
# Fuzzes the calculator with clang's libFuzzer, under ASan and UBSan.
# usage: tests/fuzz/expressions.sh [SECONDS [LIBFUZZER_ARGUMENT...]]
set -eu
seconds=${1:-600}
shift $(($# > 0))
top=$(cd "$(dirname "$0")/../.." && pwd)
work=${TMPDIR:-/tmp}/amazons-fuzz-expressions
mkdir -p "$work/corpus"

count=0
while IFS= read -r line; do
    count=$((count + 1))
    printf '%s' "$line" >"$work/corpus/seed$count"
done <<'END'
g:={3,{4|0}||2|-1/2^*};{g.LeftOptions|g-vv*3} <> 1:-1 // note
+-(1,{2|0})+-1/4Tiny(2)-Miny({2|1})+^<2>*+v[3]
↑²∗ + ⇓ − ±⧾(1) ≤ Amazons("x..|o..")
\{\frac{1}{2}{\uparrow}^{[2]}{\ast} \parallel \mathbf{+}_{1} \mid {\pm}1\}
Thermograph([(4,-1),(2,1)],[(0,-1),(2,1)]) == {3|1}.Thermograph
Uptimal(*,1,-2).UptimalExpansion
+-^*65000
*6:^*40800
2^3*5 + 1*-2 - 1/2 * +-4
END
# One seed and one dictionary entry for each method.
sed -n 's/^    {"\([A-Za-z]*\)", "\([^"]*\)".*/\1\2/p' "$top/cgt/calculator/methods.c" |
    sed 's/(s,t)/(1,1*)/; s/([a-z])/(2)/' | while read -r method; do
    printf '{5,{6|1}||1|-3/4}.%s' "$method" >"$work/corpus/hot-${method%%(*}"
    printf '{0|*,v}.%s' "$method" >"$work/corpus/small-${method%%(*}"
    printf '".%s"\n' "$method"
done >"$work/dictionary"

# shellcheck disable=SC2046 # pkg-config's flags are separate words
clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GNU_SOURCE -I"$top" \
    -o "$work/fuzz" "$top/tests/fuzz/fuzz_expression.c" "$top"/cgt/*/*.c \
    $(pkg-config --cflags --libs glib-2.0 gmp) -lm
G_SLICE=always-malloc exec "$work/fuzz" -max_total_time="$seconds" -max_len=256 -timeout=30 \
    -dict="$work/dictionary" -artifact_prefix="$work/" "$work/corpus" "$@"
