#include "src/report/text/value.h"

#include "cgt/core/number.h"

// The text report adds the reduced form of a value longer than this.
enum { READABLE_LENGTH = 66 };

typedef struct {
    cgt_store *store;
    char *text; // NULL if it is too long
    char outcome;
    cgt_game stops[2], mean, temperature;
    int64_t birthday;
} facts;

static void facts_clear(facts *known)
{
    g_free(known->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(facts, facts_clear)

static bool find_facts(facts *known, cgt_thermometer *thermometer, cgt_game value,
                       const amz_value_options *options, GError **error)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    *known = (facts){
        .store = store,
        .text = options->shared ? cgt_write_shared(store, value, options->style)
                                : cgt_write(store, value, options->style, CGT_MAX_TEXT),
        .outcome = cgt_outcome(store, value),
        .stops = {cgt_stop_of(store, value, CGT_LEFT), cgt_stop_of(store, value, CGT_RIGHT)},
        .mean = cgt_mean(thermometer, value),
        .temperature = cgt_temperature(thermometer, value)};
    if (cgt_as_int64(store, cgt_birthday(store, value), &known->birthday) &&
        known->mean != CGT_NONE && known->temperature != CGT_NONE &&
        (known->text || !options->shared))
        return true;
    cgt_budget_set_error(cgt_store_budget(store), error);
    return false;
}

json_t *amz_number_json(const cgt_store *store, cgt_game number)
{
    g_autofree char *text = cgt_number_to_string(store, number);
    return json_string(text);
}

json_t *amz_value_json(cgt_thermometer *thermometer, const char *position, cgt_game value,
                       const amz_value_options *options, GError **error)
{
    g_auto(facts) known = {0};
    if (!find_facts(&known, thermometer, value, options, error))
        return NULL;
    cgt_store *store = known.store;
    // clang-format off
    return json_pack("{ss ss? ss ss# so so so so sI sI sI}",
        "position", position,
        "value", known.text,
        "kind", cgt_kind_name(cgt_kind_of(store, value)),
        "outcome", &known.outcome, 1,
        "left_stop", amz_number_json(store, known.stops[CGT_LEFT]),
        "right_stop", amz_number_json(store, known.stops[CGT_RIGHT]),
        "mean", amz_number_json(store, known.mean),
        "temperature", amz_number_json(store, known.temperature),
        "birthday", (json_int_t)known.birthday,
        "left_options", (json_int_t)cgt_option_count(store, value, CGT_LEFT),
        "right_options", (json_int_t)cgt_option_count(store, value, CGT_RIGHT));
    // clang-format on
}

static const char *outcome_words(char outcome)
{
    switch (outcome) {
    case 'L':
        return "Black wins, whoever moves first";
    case 'R':
        return "White wins, whoever moves first";
    case 'N':
        return "whoever moves first wins";
    default:
        return "whoever moves first loses";
    }
}

static void add_row(GString *report, const char *name, const char *text, const char *more)
{
    g_string_append_printf(report, "%-13s%s%s\n", name, text, more);
}

static void add_number(GString *report, const char *name, const facts *known, cgt_game number,
                       cgt_style style)
{
    g_autofree char *text = cgt_write(known->store, number, style, CGT_MAX_TEXT);
    add_row(report, name, text, "");
}

static void add_value(GString *report, const facts *known, cgt_game value, cgt_style style)
{
    if (known->text) {
        add_row(report, "value", known->text, "");
    } else {
        g_autofree char *size = cgt_write_size(known->store, value);
        add_row(report, "value", size, ": too long to show; --shared writes it whole");
    }
    g_autofree char *readable = cgt_write(known->store, value, CGT_ASCII, READABLE_LENGTH);
    g_autofree char *reduced =
        readable ? NULL : cgt_write_reduced(known->store, value, style, 4 * READABLE_LENGTH);
    if (reduced)
        add_row(report, "reduced form", reduced, "");
}

char *amz_value_text(cgt_thermometer *thermometer, cgt_game value, const amz_value_options *options,
                     GError **error)
{
    g_auto(facts) known = {0};
    if (!find_facts(&known, thermometer, value, options, error))
        return NULL;
    GString *report = g_string_new(NULL);
    add_value(report, &known, value, options->style);

    // The mean and temperature of a hot game have rows of their own.
    cgt_value_kind kind = cgt_kind_of(known.store, value);
    g_autofree char *words = known.stops[CGT_LEFT] == known.stops[CGT_RIGHT]
                                 ? cgt_describe(thermometer, value)
                                 : g_strdup(cgt_kind_name(kind));
    add_row(report, "kind", words, "");
    add_row(report, "outcome", (char[]){known.outcome, ':', ' ', '\0'},
            outcome_words(known.outcome));
    add_number(report, "left stop", &known, known.stops[CGT_LEFT], options->style);
    add_number(report, "right stop", &known, known.stops[CGT_RIGHT], options->style);
    add_number(report, "mean", &known, known.mean, options->style);
    add_number(report, "temperature", &known, known.temperature, options->style);
    add_number(report, "birthday", &known, cgt_integer(known.store, known.birthday), CGT_ASCII);
    return g_string_free(report, false);
}
