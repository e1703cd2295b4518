/* Preloaded into the window by bench_window.py: appends a byte to $CAROM_FRAME_LOG for each frame of the
 * stage. */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>

enum { LEAST_STAGE_HEIGHT = 300 };

cairo_t *gtk_snapshot_append_cairo(GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
    static FILE *log;
    if (!log)
        log = fopen(g_getenv("CAROM_FRAME_LOG"), "a");
    if (log && bounds->size.height > LEAST_STAGE_HEIGHT && fputc('.', log) != EOF)
        (void)fflush(log);
    cairo_t *(*real)(GtkSnapshot *, const graphene_rect_t *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "gtk_snapshot_append_cairo");
    return real(snapshot, bounds);
}
