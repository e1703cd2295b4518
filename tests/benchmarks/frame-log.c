/*
 * Preloaded into the window by its benchmarks. It appends a byte to $CAROM_FRAME_LOG for each frame of the
 * stage, and a line to $CAROM_HOLD_LOG for each turn of the main loop: its CPU time and when it began, in µs.
 */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

enum { LEAST_STAGE_HEIGHT = 300 };

static FILE *frames;
static FILE *holds;

static gint64 thread_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static int poll_and_log(GPollFD *files, guint count, int timeout)
{
    static gint64 cpu_start;
    static gint64 real_start;
    if (real_start > 0 && fprintf(holds, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
                                  thread_time() - cpu_start, real_start) > 0)
        (void)fflush(holds);
    int ready = g_poll(files, count, timeout);
    cpu_start = thread_time();
    real_start = g_get_monotonic_time();
    return ready;
}

static FILE *open_log(const char *variable)
{
    const char *path = g_getenv(variable);
    return path ? fopen(path, "a") : NULL;
}

__attribute__((constructor)) static void open_logs(void)
{
    frames = open_log("CAROM_FRAME_LOG");
    holds = open_log("CAROM_HOLD_LOG");
    if (holds)
        g_main_context_set_poll_func(NULL, poll_and_log);
}

cairo_t *gtk_snapshot_append_cairo(GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
    if (frames && bounds->size.height > LEAST_STAGE_HEIGHT && fputc('.', frames) != EOF)
        (void)fflush(frames);
    cairo_t *(*real)(GtkSnapshot *, const graphene_rect_t *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "gtk_snapshot_append_cairo");
    return real(snapshot, bounds);
}
