#!/bin/sh
# Typesets every kind of LaTeX and TikZ output in an `article`, and fails if any leaves the page.
# `make check-latex` runs it; $PDFLATEX names the program. With a folder as its argument, it leaves
# the pages there to be looked at.
set -eu
if [ $# -gt 0 ]; then
    work=$1
else
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
fi
cd "$work"

# A picture's declared box is made to grow around its ink, so that a stray label is overfull too.
cat >pages.tex <<'TEX'
\documentclass{article}
\usepackage{longtable,tikz}
\makeatletter
\expandafter\def\expandafter\tikz@installcommands\expandafter{\tikz@installcommands
  \let\useasboundingbox\path}
\makeatother
\begin{document}
TEX

count=0

# page COMMAND...: the output, in an indented paragraph at the top of a page.
page() {
    count=$((count + 1))
    "$AMAZONS" "$@" >"$count.tex"
    printf '\\clearpage\\typeout{== %s: %s}\\input{%s}\n' $count "$1" $count >>pages.tex
}

# formulas COMMAND...: each line of the output, less the words that name it, as a formula.
formulas() {
    page "$@"
    sed -E -i '/^(kind|outcome|birthday)/d; /^$/,$d; s/^[a-z][a-z ]+ //; s/.*/$&$\\par/' "$count.tex"
}

repeat() {
    yes "$1" | head -n "$2" | paste -s -d "$3" -
}

row=$(printf '%039d' 0 | tr 0 '#')
wide="x$row|o$row"
huge="x$row|$(repeat "#$row" 38 '|')|o$row"
many=$(repeat 'x..|o.#' 60 + | sed 's/+/ + /g')
bends=$(seq -s ' + ' -f '+-%g' 1 9)' + +-1/8'
game=$SOURCE_DIR/examples/game.txt
quick='--nodes=200k'

page show 'xo.|#..' --tikz -
page show "$huge" --tikz -
page show "$many" --tikz -

page strips 5 --latex
page strips 3 --burned --walls --latex
page strips 5 --tikz -
page search --value '*2' --latex
page search --denominator 4 --limit 12 --tikz -
set -- "$SOURCE_DIR/examples/rooms.txt" "$wide" "$huge" 'x....|....o' 'xo...|.....' 'x#|##'
page table "$@" --walls --latex
page table "$@" --tikz -
page table "$@" --walls --tikz -

page thermo 'xo...|.....' --scaffolds --tikz -
page thermo "$bends" --tikz -
page thermo '{1000|-1000}' --tikz -
page thermo "{$(repeat 9 60 '\0')|0}" --tikz -
# shellcheck disable=SC2046
page thermo --overlay "$bends" $(seq -f '{%g/16|{1/8|-3}}' 17 30) --tikz -

page analyse "$SOURCE_DIR/examples/endgame.txt" $quick --tikz -
page analyse "$game" --ply 50 $quick --tikz -
page analyse 'x...|....|...o' $quick --tikz -
page analyse "$huge" $quick --tikz -
page analyse "$(repeat 'x..|o.#' 12 + | sed 's/+/ + /g')" $quick --tikz -
page review "$game" $quick --tikz -
page explain 'xo..|....' --tikz -
page explain 'x...|o...' 'xo...|.....' 'x..|.o.' 'x.|.o' --tikz -
page thermo 'x.............|o.............' --nodes=500k --tikz -

formulas value 'xo....|......' --latex
formulas value 'x...|....|...o' --latex
formulas eval 'Amazons("x.....|o.....")' '*99.LeftOptions' --latex
formulas eval 'Amazons("xo....|......")' --shared --latex
formulas thermo 'xo....|......' --scaffolds --latex
formulas thermo "$bends" --latex
formulas eval "($bends).Thermograph" --latex

printf '%s\n' '\end{document}' >>pages.tex
# A longtable learns its widths in the first run.
for _ in 1 2; do
    "${PDFLATEX:-pdflatex}" -interaction=nonstopmode -halt-on-error pages.tex >log ||
        { tail -n 20 log; exit 1; }
done
awk '/^== / { name = $0 } /^Overfull/ { print name ": " $0; failed = 1 } END { exit failed }' log
echo "$count outputs fit the page"
