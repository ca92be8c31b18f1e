/* Exact odds, for people and for programs. */
#pragma once

#include "sim/base/json.h"
#include "sim/study/odds/odds.h"

void odds_in_words(Text *text, const Day *day, const Battle *battle, const Odds *odds);

/* Adds the keys attacks, stunts and checks. */
void odds_in_json(Json *json, const Day *day, const Battle *battle, const Odds *odds);
