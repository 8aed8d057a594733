#include "src/estimate/search/tree.h"

#include <math.h>

// All of these are in squares.
#define EXPLORATION 4.0f
#define VISITOR_PENALTY 0.5f
#define DOUBT 3.5f    // of a lead that has had one visit
#define SOFTNESS 2.0f // the shortfall at which a reply with one visit counts half

amz_branch *amz_select_reply(const amz_branch *branch)
{
    float reach = EXPLORATION * sqrtf((float)branch->visits);
    float untried = amz_other_lead(branch->lead), best_score = -INFINITY;
    amz_branch *best = branch->replies;
    for (amz_branch *reply = best; reply < branch->replies + branch->reply_count; reply++) {
        float visitors = reply->visitors, effort = (float)reply->visits + visitors + 1;
        float score = (reply->visits ? reply->lead : untried) +
                      (reach * reply->prior - VISITOR_PENALTY * visitors) / effort;
        if (score > best_score) {
            best_score = score;
            best = reply;
        }
    }
    return best;
}

// A mean by visits, in which a reply counts for less the further it falls short of the best. A
// plain mean would be dragged down by moves that nobody plays, and a maximum would add up errors.
void amz_back_up(amz_branch *branch)
{
    const amz_branch *best = amz_best_reply(branch);
    if (!best)
        return;
    float total = amz_other_lead(branch->first_lead), weights = 1;
    for (const amz_branch *reply = branch->replies; reply < branch->replies + branch->reply_count;
         reply++) {
        float shortfall = MAX(best->lead - reply->lead, 0) / SOFTNESS;
        float weight = (float)reply->visits / (1 + shortfall * shortfall * (float)reply->visits);
        total += weight * reply->lead;
        weights += weight;
    }
    branch->lead = amz_other_lead(total / weights);
}

static float cautious_lead(const amz_branch *branch)
{
    return branch->lead - (branch->is_final ? 0 : DOUBT / sqrtf((float)branch->visits));
}

bool amz_is_better_branch(const amz_branch *a, const amz_branch *b)
{
    return a->visits && (!b->visits || cautious_lead(a) > cautious_lead(b));
}

const amz_branch *amz_best_reply(const amz_branch *branch)
{
    const amz_branch *best = NULL;
    float best_lead = -INFINITY;
    for (const amz_branch *reply = branch->replies; reply < branch->replies + branch->reply_count;
         reply++) {
        float lead = reply->visits ? cautious_lead(reply) : -INFINITY;
        if (lead > best_lead) {
            best_lead = lead;
            best = reply;
        }
    }
    return best;
}
