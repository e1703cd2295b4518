#include "draw/export/job.h"

#include "draw/export/encoders.h"
#include "scene/saving/store.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

/* A GIF counts time in ticks. Viewers stretch a frame that lasts less than two. */
enum { TICKS_A_SECOND = 100, FRAME_TICKS = 4, LEAST_TICKS = 2, MOST_TICKS = 30000 };

/* One frame is recorded while another is encoded. */
enum { MOST_PENDING = 2 };

typedef struct {
    cairo_surface_t *recording;
    guint index;
} Frame;

struct CaromJob {
    CaromOrder order;
    CaromLook look;
    GFile *file;
    guint frames;

    /* The caller's thread has these to itself. */
    guint sent, done;
    double home_time;
    gboolean clock_is_away;

    GThreadPool *worker;
    GAsyncQueue *receipts; /* one for each frame that the worker is done with */

    /* The worker has these while any frame is pending. */
    Output output;
    Gif *gif;
    GError *error;
};

static double clip_ticks(CaromClip clip)
{
    return round((clip.span.most - clip.span.least) / clip.speed * TICKS_A_SECOND);
}

static CaromNumberText in_seconds(double ticks)
{
    return carom_number_plain(ticks / TICKS_A_SECOND, 5);
}

char *carom_clip_complain(CaromClip clip)
{
    if (carom_range_holds((CaromRange){LEAST_TICKS, MOST_TICKS}, clip_ticks(clip)))
        return NULL;
    return g_strdup_printf(_("the animation would play for %s s; it must take from %s to %s s"),
                           in_seconds(clip_ticks(clip)).text, in_seconds(LEAST_TICKS).text,
                           in_seconds(MOST_TICKS).text);
}

/* The last frame takes up the odd ticks, so that the whole is as long as the clip. */
static guint frame_ticks(const CaromJob *job, guint index)
{
    return index + 1 < job->frames ? FRAME_TICKS : (guint)clip_ticks(job->order.clip) - index * FRAME_TICKS;
}

static gboolean encode(CaromJob *job, const Frame *frame, GError **error)
{
    switch (job->order.format) {
    case CAROM_FORMAT_PNG:
        return encode_png(&job->output, frame->recording, error);
    case CAROM_FORMAT_SVG:
        return finish_document(frame->recording, error);
    case CAROM_FORMAT_PDF:
        return encode_pdf(&job->output, frame->recording, error);
    default:
        return gif_add_frame(job->gif, frame->recording, frame_ticks(job, frame->index), error);
    }
}

static gboolean save(CaromJob *job, GError **error)
{
    if ((job->gif && !gif_finish(job->gif, error)) ||
        g_cancellable_set_error_if_cancelled(job->output.cancellable, error))
        return FALSE;
    g_autoptr(GBytes) contents = g_bytes_new_static(job->output.bytes->data, job->output.bytes->len);
    return carom_file_store_bytes(job->file, contents, error);
}

static void take_frame(gpointer item, gpointer data)
{
    g_autofree Frame *frame = item;
    CaromJob *job = data;
    if (!job->error && !g_cancellable_set_error_if_cancelled(job->output.cancellable, &job->error) &&
        encode(job, frame, &job->error) && frame->index + 1 == job->frames)
        save(job, &job->error);
    if (job->error)
        carom_job_cancel(job);
    cairo_surface_destroy(frame->recording);
    g_async_queue_push(job->receipts, job);
}

CaromJob *carom_job_new(const CaromRun *run, const CaromLook *look, const CaromOrder *order, GFile *file)
{
    CaromFigure figure = order->figure;
    figure.moves = order->format == CAROM_FORMAT_GIF;
    figure = carom_figure_settle(run, look, &figure);
    CaromRect extent = carom_figure_extent(&figure);
    CaromJob *job = g_new(CaromJob, 1);
    *job = (CaromJob){
        .order = {order->format, figure, order->clip},
        .look = *look,
        .file = g_object_ref(file),
        .frames = 1,
        .home_time = carom_run_time(run),
        .worker = g_thread_pool_new(take_frame, job, 1, FALSE, NULL),
        .receipts = g_async_queue_new(),
        .output = {(int)extent.width, (int)extent.height, g_byte_array_new(), g_cancellable_new(),
                   .pixels_a_metre = figure.width / CAROM_PRINTED_WIDTH},
    };
    if (order->format == CAROM_FORMAT_GIF) {
        job->frames = ((guint)clip_ticks(order->clip) + FRAME_TICKS - LEAST_TICKS) / FRAME_TICKS;
        job->gif = gif_new(&job->output);
    }
    return job;
}

static gboolean reach_next_frame(CaromJob *job, CaromRun *run, gint64 deadline)
{
    if (job->order.format != CAROM_FORMAT_GIF)
        return carom_run_catch_up(run, deadline);
    CaromClip clip = job->order.clip;
    if (!job->clock_is_away)
        carom_run_seek(run, clip.span.least);
    job->clock_is_away = TRUE;
    return carom_run_advance(run, clip.span.least + clip.speed * job->sent * FRAME_TICKS / TICKS_A_SECOND,
                             deadline);
}

static void send_frame(CaromJob *job, const CaromRun *run)
{
    Frame *frame = g_new(Frame, 1);
    const CaromFigure *figure = &job->order.figure;
    *frame =
        (Frame){job->order.format == CAROM_FORMAT_SVG ? svg_new(&job->output)
                                                      : recording_new(job->output.width, job->output.height),
                job->sent++};
    cairo_t *cr = cairo_create(frame->recording);
    carom_figure_draw(cr, run, &job->look, figure);
    cairo_destroy(cr);
    g_thread_pool_push(job->worker, frame, NULL);
}

static gboolean wind_up(CaromJob *job, CaromRun *run, gint64 deadline)
{
    if (job->sent < job->frames && !job->error)
        g_cancellable_set_error_if_cancelled(job->output.cancellable, &job->error);
    if (job->clock_is_away)
        carom_run_seek(run, job->home_time);
    job->clock_is_away = FALSE;
    return carom_run_catch_up(run, deadline);
}

gboolean carom_job_work(CaromJob *job, CaromRun *run, gint64 deadline)
{
    do {
        gboolean wants_more = job->sent < job->frames && !g_cancellable_is_cancelled(job->output.cancellable);
        guint pending = job->sent - job->done;
        if (wants_more && pending < MOST_PENDING) {
            if (reach_next_frame(job, run, deadline))
                send_frame(job, run);
        } else if (pending == 0) {
            return wind_up(job, run, deadline);
        } else if (g_async_queue_timeout_pop(job->receipts,
                                             (guint64)MAX(deadline - g_get_monotonic_time(), 0))) {
            job->done++;
        }
    } while (g_get_monotonic_time() < deadline);
    return FALSE;
}

double carom_job_progress(const CaromJob *job)
{
    if (job->order.format == CAROM_FORMAT_PNG)
        return (double)g_atomic_int_get(&job->output.rows_done) / job->output.height;
    return job->order.format == CAROM_FORMAT_GIF ? (double)job->done / job->frames : NAN;
}

void carom_job_cancel(CaromJob *job)
{
    g_cancellable_cancel(job->output.cancellable);
}

const GError *carom_job_error(const CaromJob *job)
{
    return job->error;
}

void carom_job_free(CaromJob *job)
{
    carom_job_cancel(job);
    g_thread_pool_free(job->worker, FALSE, TRUE);
    g_clear_pointer(&job->gif, gif_free);
    g_async_queue_unref(job->receipts);
    g_byte_array_unref(job->output.bytes);
    g_object_unref(job->output.cancellable);
    g_object_unref(job->file);
    g_clear_error(&job->error);
    g_free(job);
}
