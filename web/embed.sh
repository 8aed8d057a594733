#!/bin/sh
# Writes the page's files as C arrays, so that building needs no JavaScript tools.
# The modules become one, so no two may declare the same name.
#
# usage: embed.sh FILE.html FILE.css... FILE.js...
set -eu

# usage: join_files EXTENSION FILE...
# It drops imports, indents, and comments that have their lines to themselves.
join_files() {
    extension=$1
    shift
    for file; do
        [ "${file##*.}" != "$extension" ] || awk '
            { sub(/^ +/, ""); sub(/^export /, "") }
            /^import / { until = ";$" }
            /^\/\*/ && !/\*\/./ { until = "\\*/$" }
            until { if ($0 ~ until) until = ""; next }
            $0 && !/^\/\// { print }' "$file"
    done
}

# usage: as_array NAME <TEXT
as_array() {
    echo "const unsigned char $1[] = {"
    od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

echo '#include "src/report/html/page_source.h"'
join_files html "$@" | as_array amz_page_markup
join_files css "$@" | as_array amz_page_style
join_files js "$@" | as_array amz_page_script
