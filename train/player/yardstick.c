#include "train/player/yardstick.h"

#include "src/estimate/search/appraiser.h"

#include <math.h>
#include <stdio.h>

// Each count is taken alone, and times the phase and its square.
#define POWERS 3
#define TERMS (POWERS * AMZ_FEATURE_KINDS)

#define BAND 20
#define BANDS 5

// Returns the part of the lead that territories give.
static double find_terms(amz_appraiser *appraiser, const amz_grid *grid, double terms[TERMS])
{
    double counted = amz_show_contested(appraiser, grid),
           phase = appraiser->graph.contested / 100.0;
    amz_feature_batch batch;
    amz_count_features(&appraiser->rooms, &batch);
    for (int kind = 0; kind < AMZ_FEATURE_KINDS; kind++) {
        // The contested squares are the same for both, so the worth of the move takes their place.
        int advantage =
            kind == AMZ_CONTESTED
                ? 1
                : amz_feature_count(&batch, (amz_feature)kind, grid->to_move, 0) -
                      amz_feature_count(&batch, (amz_feature)kind, cgt_opponent(grid->to_move), 0);
        for (int power = 0; power < POWERS; power++)
            terms[POWERS * kind + power] = advantage * pow(phase, power);
    }
    return counted;
}

// By Gauss-Jordan elimination of the normal equations. The last column ends as the weights.
static void fit(amz_appraiser *appraiser, const train_sample *samples, size_t count,
                double rows[TERMS][TERMS + 1])
{
    for (size_t i = 0; i < count; i++) {
        amz_grid grid;
        train_sample_grid(&samples[i], &grid);
        double terms[TERMS + 1];
        terms[TERMS] = samples[i].lead - find_terms(appraiser, &grid, terms);
        for (int row = 0; row < TERMS; row++)
            for (int column = 0; column <= TERMS; column++)
                rows[row][column] += terms[row] * terms[column];
    }
    for (int pivot = 0; pivot < TERMS; pivot++) {
        double scale = rows[pivot][pivot];
        for (int column = 0; column <= TERMS; column++)
            rows[pivot][column] /= scale;
        for (int row = 0; row < TERMS; row++) {
            double factor = row == pivot ? 0 : rows[row][pivot];
            for (int column = 0; column <= TERMS; column++)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

typedef struct {
    int count;
    double classical, network;
} errors;

static void add_errors(errors *total, double classical, double network)
{
    *total = (errors){total->count + 1, total->classical + fabs(classical),
                      total->network + fabs(network)};
}

static void print_errors(errors total)
{
    printf("%9d  %9.2f  %7.2f\n", total.count, total.classical / total.count,
           total.network / total.count);
}

void train_compare(const amz_model *model, const train_sample *fitted, size_t fitted_count,
                   const GArray *others)
{
    cgt_budget *budget = cgt_budget_new(0);
    amz_appraiser *appraiser = amz_appraiser_new(budget, model);
    double rows[TERMS][TERMS + 1] = {{0}};
    fit(appraiser, fitted, fitted_count, rows);
    errors bands[BANDS] = {{0}}, exact = {0};
    for (guint i = 0; i < others->len; i++) {
        const train_sample *sample = &g_array_index(others, train_sample, i);
        amz_grid grid;
        train_sample_grid(sample, &grid);
        double terms[TERMS], classical = find_terms(appraiser, &grid, terms) - sample->lead;
        for (int term = 0; term < TERMS; term++)
            classical += terms[term] * rows[term][TERMS];
        double network = amz_appraise(appraiser, &grid).lead - sample->lead;
        if (!appraiser->graph.contested)
            continue;
        add_errors(&bands[MIN((appraiser->graph.contested - 1) / BAND, BANDS - 1)], classical,
                   network);
        if (sample->is_exact)
            add_errors(&exact, classical, network);
    }
    puts("Mean errors on new games, with no search:\ncontested   positions  classical  network");
    for (int band = 0; band < BANDS; band++) {
        printf("%3d to %3d  ", band * BAND + 1, (band + 1) * BAND);
        print_errors(bands[band]);
    }
    printf("%-12s", "proved");
    print_errors(exact);
    amz_appraiser_free(appraiser);
    cgt_budget_free(budget);
}
