#include "src/verify/kinds.h"

const claim_kind *claim_find_kind(const claim_kind *kinds, const char *name)
{
    while (kinds->name && !g_str_equal(kinds->name, name))
        kinds++;
    return kinds->name ? kinds : NULL;
}

bool claim_is_kind(const char *name)
{
    return claim_find_kind(claim_position_kinds, name) || claim_find_kind(claim_class_kinds, name);
}
