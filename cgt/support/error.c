#include "cgt/support/error.h"

GQuark cgt_error_quark(void)
{
    return g_quark_from_static_string("amazons-cgt-error");
}
