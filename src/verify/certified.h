// Has amazons-check confirm a verdict, so that a claim does not rest on the solver alone.
#pragma once

#include "src/verify/verifier.h"

// Writes the certificate of a proved winner in a temporary folder, and runs the checker on it.
// False with an error if the checker fails, and with only `stop` set at the limit.
bool amz_confirm_winner(const amz_verifier *verifier, const amz_position *position,
                        const amz_verdict *verdict, cgt_stop *stop, GError **error);
