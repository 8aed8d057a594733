#include "cgt/calculator/read.h"

#include "cgt/calculator/calculator.h"

cgt_game cgt_read(cgt_store *store, const char *text, GError **error)
{
    g_autoptr(cgt_calculator) calculator = cgt_calculator_new(store, NULL);
    return cgt_calculate_game(calculator, text, error);
}
