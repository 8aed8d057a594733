#include "src/report/json/json_text.h"

#include <glib.h>
#include <stdbool.h>

static int append_chunk(const char *chunk, size_t length, void *text)
{
    g_string_append_len(text, chunk, (gssize)length);
    return 0;
}

// json_dumps() would give a string that g_free() may not free, if the program has set jansson's
// allocator.
char *amz_json_text(json_t *json)
{
    GString *text = g_string_new(NULL);
    json_dump_callback(json, append_chunk, text, AMZ_JSON_FLAGS);
    json_decref(json);
    return g_string_free(text, false);
}

void amz_json_add_text(json_t *array, char *text)
{
    if (text)
        json_array_append_new(array, json_string(text));
    g_free(text);
}
