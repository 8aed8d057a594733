// Shares out the time up to a budget's deadline among the steps of a job.
#pragma once

#include "cgt/support/budget.h"

typedef struct {
    cgt_budget *budget;
    int64_t start, end;
} amz_timer;

// The job ends at the budget's present deadline.
amz_timer amz_timer_start(cgt_budget *budget);

// These two treat a job that has no deadline as one of an hour.
double amz_timer_length(const amz_timer *timer);
double amz_timer_left(const amz_timer *timer);

// Gives the next step `seconds`, or what is left of the job. False if the job is over.
bool amz_timer_allow(const amz_timer *timer, double seconds);

// Gives the budget the job's deadline back. False if the job is over.
bool amz_timer_resume(const amz_timer *timer);
