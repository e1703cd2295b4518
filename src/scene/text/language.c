#include "config.h"

#include "scene/text/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void carom_language_init(void)
{
    const char *folder = g_getenv("CAROM_LOCALE_DIR");
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : CAROM_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
