/* Every key, in one table that both binds them and fills the Keyboard Shortcuts window. */
#pragma once

#include <glib.h>

typedef enum {
    CAROM_KEY_GLOBAL,   /* it works wherever the focus is */
    CAROM_KEY_LOCAL,    /* the stage, the editor or GTK itself takes it, so it is only listed here */
    CAROM_KEY_RUNNING,  /* any text field gets it first, and it is off while editing */
    CAROM_KEY_PLAY,     /* a field gets it only while it is being typed in */
    CAROM_KEY_COPY,     /* a field gets it only if it has a selection */
    CAROM_KEY_UNDO,     /* a field gets it only if it has typing to undo */
    CAROM_KEY_CLICKER,  /* as running, but while presenting no field gets it */
    CAROM_KEY_LEFT_OVER /* it works if nothing else has a use for it */
} CaromKeyScope;

/* The texts are translated where they are shown. */
typedef struct {
    const char *title;
    const char *keys; /* accelerators with spaces between, of which the first is shown; NULL in a heading */
    const char *action;
    CaromKeyScope scope;
    const char *shown; /* words in place of the first accelerator, or NULL */
} CaromKey;

const CaromKey *carom_keys(gsize *count);
