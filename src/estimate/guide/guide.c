#include "src/estimate/guide/guide.h"

#include <math.h>

// The head gives the cost of a true claim. That is divided by this power of the chance that the
// claim is true, which follows a logistic curve of this width in its slack.
#define DOUBT_POWER 1.5f
#define LEAD_ERROR 0.6f

// Each cue rises from 0 to 1 between two of these.
static const float DEFICITS[] = {0, 1, 2, 4, 8, 16, 32};
static const float SLACKS[] = {-8, -3, -1, 0, 1, 3, 6, 12, 24};

G_STATIC_ASSERT(G_N_ELEMENTS(DEFICITS) + G_N_ELEMENTS(SLACKS) - 1 == AMZ_CUES);

void amz_guide_init(amz_guide *guide, const amz_guide_weights *weights)
{
    amz_model_init(&guide->model, &weights->trunk);
    guide->weights = *weights;
}

static void *make_trained(void *guide)
{
    g_autofree amz_guide_weights *weights =
        (void *)amz_unpack_weights(amz_trained_guide_weights, AMZ_GUIDE_WEIGHT_COUNT);
    amz_guide_init(guide, weights);
    return guide;
}

const amz_guide *amz_trained_guide(void)
{
    static amz_guide guide;
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_trained, &guide);
}

static float *add_ramps(float *cues, float x, const float *knots, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        float rise = (x - knots[i - 1]) / (knots[i] - knots[i - 1]);
        *cues++ = CLAMP(rise, 0, 1) - 0.5f;
    }
    return cues;
}

static float slack_of(const amz_guide_question *asked, float lead)
{
    return (asked->mover == AMZ_BLACK ? lead : -lead - 1) - asked->need;
}

void amz_make_cues(const amz_guide_question *asked, float lead, float cues[AMZ_CUES])
{
    cues[0] = 1;
    float *next = add_ramps(cues + 1, asked->deficit, DEFICITS, G_N_ELEMENTS(DEFICITS));
    add_ramps(next, slack_of(asked, lead), SLACKS, G_N_ELEMENTS(SLACKS));
}

void amz_weigh_cues(const amz_cue_weights weights, const float cues[AMZ_CUES],
                    float channels[AMZ_CHANNELS])
{
    float sums[AMZ_CHANNELS] = {0};
    for (int cue = 0; cue < AMZ_CUES; cue++)
        for (int i = 0; i < AMZ_CHANNELS; i++)
            sums[i] += cues[cue] * weights[cue][i];
    memcpy(channels, sums, sizeof sums);
}

amz_scout *amz_scout_new(void)
{
    amz_scout *scout = g_new(amz_scout, 1);
    amz_graph_init(&scout->graph, AMZ_ROOM_BITS);
    amz_activations_init(&scout->activations, AMZ_ROOM_BITS);
    return scout;
}

void amz_scout_free(amz_scout *scout)
{
    if (!scout)
        return;
    amz_graph_clear(&scout->graph);
    amz_activations_clear(&scout->activations);
    g_free(scout);
}

amz_guide_answer amz_ask_guide(const amz_guide *guide, amz_scout *scout,
                               const amz_guide_question *asked, bool wants_moves)
{
    const amz_guide_weights *weights = &guide->weights;
    amz_grid_of_room(&scout->grid, &asked->field, asked->mover);
    amz_graph_show(&scout->graph, &scout->grid, &asked->field);
    float cues[AMZ_CUES], channels[AMZ_CHANNELS];
    amz_make_cues(asked, (float)scout->graph.nearer, cues);
    amz_weigh_cues(weights->square_cues[asked->mover], cues, channels);
    for (int i = 0; i < AMZ_CHANNELS; i++)
        scout->activations.cue.of[i] = (int16_t)(channels[i] * AMZ_UNIT);
    float lead = amz_run_model(&guide->model, &scout->graph, wants_moves, &scout->activations);
    amz_make_cues(asked, lead, cues);
    amz_weigh_cues(weights->head_cues[asked->mover], cues, channels);
    float power =
        AMZ_POWER_SCALE * amz_run_head(&weights->cost, scout->activations.pooled, channels);
    float slack = slack_of(asked, lead);
    power += DOUBT_POWER * log2f(1 + expf(-(MAX(slack, -20) + 0.5f) / LEAD_ERROR));
    return (amz_guide_answer){CLAMP(power, 0, AMZ_MAX_POWER), slack};
}
