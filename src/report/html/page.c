#include "src/report/html/page.h"

#include "src/report/html/analysis_view.h"
#include "src/report/html/game_view.h"
#include "src/report/html/page_source.h"
#include "src/report/html/review_view.h"
#include "src/report/html/room_view.h"
#include "src/report/json/analysis_json.h"

#include <amazons-cgt/page.h>

// For one position's fill orders, and for one room's moves.
#define GLANCE_SECONDS 0.1

// ---- The page

// The page's policy names its script and its style by their hashes, so no other can run.
static void put_hashed(GString *page, const char *name, const unsigned char *text)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    g_checksum_update(checksum, text, -1);
    g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
    g_autofree char *hash = g_base64_encode(digest, sizeof digest);
    g_autofree char *hash_place = g_strdup_printf("@%s_HASH@", name);
    g_autofree char *text_place = g_strdup_printf("@%s@", name);
    g_string_replace(page, hash_place, hash, 1);
    g_string_replace(page, text_place, (const char *)text, 1);
}

static char *page_holding(const char *json)
{
    GString *page = g_string_new((const char *)amz_page_markup);
    put_hashed(page, "STYLE", amz_page_style);
    put_hashed(page, "SCRIPT", amz_page_script);
    // With no < left in them, users' words cannot end the element that holds the JSON.
    g_auto(GStrv) pieces = g_strsplit(json, "<", -1);
    g_autofree char *safe = g_strjoinv("\\u003c", pieces);
    g_string_replace(page, "@SAVED@", safe, 1);
    return g_string_free(page, false);
}

char *amazons_page(void)
{
    return page_holding("null");
}

// ---- What a saved one holds

static cgt_limit glance(const amz_saved_page *page)
{
    return cgt_limit_within(cgt_limit_allow(page->limit, page->each), GLANCE_SECONDS);
}

// A move changes one room, so most are as they were a ply before. Such a room is given by its
// letter alone. `earlier` is from a letter to its latest view.
static json_t *saved_analysis(const amz_saved_page *page, amz_analysis *analysis, json_t *earlier,
                              const amz_report_context *context)
{
    amz_survey *survey = &analysis->survey;
    amz_survey_fill(survey, page->analyser, glance(page), true);
    json_t *view = amz_analysis_view(analysis, context), *rooms = json_object_get(view, "rooms");
    for (size_t i = 0; i < survey->room_count; i++) {
        const amz_survey_room *room = &survey->rooms[i];
        json_t *shown = json_array_get(rooms, i);
        if (json_equal(shown, json_object_get(earlier, room->label.text))) {
            json_array_set_new(rooms, i, json_string(room->label.text));
            continue;
        }
        json_object_set_new(earlier, room->label.text, json_copy(shown));
        json_t *moves = room->contested && room->facts.value != CGT_NONE
                            ? amz_room_moves_view(page->analyser, glance(page), survey, room)
                            : NULL;
        if (moves)
            json_object_set_new(shown, "moves", moves);
    }
    return view;
}

char *amz_write_page(const amz_saved_page *page, const amz_report_context *context)
{
    const amz_review *review = page->review;
    json_t *review_view =
        review ? amz_review_view(page->analyser, page->limit, page->each, review, page->analyses)
               : NULL;
    json_t *analyses = json_array(), *earlier = json_object();
    for (size_t i = 0; i <= (review ? review->length : 0); i++)
        json_array_append_new(analyses, saved_analysis(page, page->analyses[i], earlier, context));
    json_decref(earlier);
    // clang-format off
    g_autofree char *json = amz_json_text(json_pack("{so sI so* sI so}",
        "game", amz_main_line_view(context->record),
        "ply", (json_int_t)context->ply,
        "review", review_view,
        "first_analysed", (json_int_t)(review ? 0 : context->ply),
        "analyses", analyses));
    // clang-format on
    return page_holding(json);
}
