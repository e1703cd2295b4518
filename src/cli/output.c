#include "cli/output.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>

gboolean output_has_failed(GError **error)
{
    int cause = errno;
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), _("cannot write the table: %s"),
                g_strerror(cause));
    return FALSE;
}

gboolean output_sheet(const CaromSheet *sheet, GError **error)
{
    g_autofree char *text = carom_sheet_to_text(sheet, (CaromDialect){',', '.'});
    return (fputs(text, stdout) >= 0 && fflush(stdout) == 0) || output_has_failed(error);
}
