#pragma once

/* Takes up the user's locale and language. $CAROM_LOCALE_DIR names translations that are not installed. */
void carom_language_init(void);
