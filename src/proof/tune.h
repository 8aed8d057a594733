#pragma once
#include <stdlib.h>
extern long ST[32];
#define TUNE(name, d) ({ static float v_ = -12345; if (__builtin_expect(v_ == -12345, 0)) v_ = getenv(#name) ? (float)atof(getenv(#name)) : (float)(d); v_; })
