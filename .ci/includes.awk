# Reads the folders in their order, and then lines of the form FILE:#include "HEADER". A file may
# include only from its own folder and earlier ones, and the checker only its own header. The
# server has its own headers and the public ones, which are not in quotes.
function folder_of(path) {
    sub("/[^/]*$", "", path)
    return path
}

NR == FNR {
    rank[$0] = NR
    next
}

/^src\/checker\/[a-z]*\.c:#include "checker\.h"$/ { next }

/^src\/server\/[a-z]*\.[ch]:#include "src\/server\// { next }

{
    split($0, part, /:#include "|"/)
    from = folder_of(part[1])
    to = folder_of(part[2])
    if (!(from in rank) || !(to in rank) || rank[to] > rank[from]) {
        print part[1] " may not include " part[2] ": see .ci/folders"
        failed = 1
    }
}

END { exit failed }
