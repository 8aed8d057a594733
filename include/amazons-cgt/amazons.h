// amazons-cgt: exact analysis of Game of the Amazons endgames. This includes the whole interface.
//
// Left is Black is `x` and positive. The library has no global state, never prints and never
// exits. Pointers may not be NULL unless a function says so, but `error` always may.
#pragma once

#include <amazons-cgt/analysis.h>
#include <amazons-cgt/calculator.h>
#include <amazons-cgt/candidates.h>
#include <amazons-cgt/catalogue.h>
#include <amazons-cgt/context.h>
#include <amazons-cgt/explain.h>
#include <amazons-cgt/heat.h>
#include <amazons-cgt/page.h>
#include <amazons-cgt/position.h>
#include <amazons-cgt/progress.h>
#include <amazons-cgt/record.h>
#include <amazons-cgt/report.h>
#include <amazons-cgt/review.h>
#include <amazons-cgt/rooms.h>
#include <amazons-cgt/solve.h>
#include <amazons-cgt/value.h>
