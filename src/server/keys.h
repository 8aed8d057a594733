// Who may ask: the secrets that addresses carry, and the checks on Host and Origin.
#pragma once

#include <libsoup/soup.h>
#include <stdbool.h>

// 128 random bits, in hexadecimal. Empty matches nothing.
typedef struct {
    char text[33];
} web_key;

web_key web_key_new(void);

// It takes the same time however much of the key is right.
bool web_key_opens(const web_key *key, const char *given);

// Why a page of another site could have sent this, or NULL.
const char *web_why_foreign(SoupServerMessage *message);
