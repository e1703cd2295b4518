/* Exports that take a while: what they leave of the run, and on the disk. */
#include "draw/export/job.h"
#include "support/scenes.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

typedef struct {
    CaromRun *run;
    char *folder;
    GFile *file;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->run = run_from("'gravity': 2, 'elasticity': 0.7, 'crowd': {'count': 5}");
    carom_run_advance(fixture->run, 1, CAROM_NO_DEADLINE);
    fixture->folder = g_dir_make_tmp("carom-test-XXXXXX", NULL);
    fixture->file = g_file_new_build_filename(fixture->folder, "figure", NULL);
}

/* The folder can only go if nothing else has been left in it. */
static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_file_delete(fixture->file, NULL, NULL);
    g_assert_no_errno(g_rmdir(fixture->folder));
    g_object_unref(fixture->file);
    g_free(fixture->folder);
    carom_run_free(fixture->run);
}

static CaromJob *start(const Fixture *fixture, CaromFormatId format, CaromRange span)
{
    CaromOrder order = {format, {.width = 160, .height = 120}, {span, 1}};
    return carom_job_new(fixture->run, &(CaromLook){NULL}, &order, fixture->file);
}

static gboolean work(const Fixture *fixture, CaromJob *job)
{
    return carom_job_work(job, fixture->run, g_get_monotonic_time() + 100);
}

static const GError *finish(const Fixture *fixture, CaromJob *job)
{
    while (!work(fixture, job))
        g_assert_false(carom_job_progress(job) > 1);
    return carom_job_error(job);
}

static void write_old_file(const Fixture *fixture)
{
    g_assert_true(g_file_set_contents(g_file_peek_path(fixture->file), "old", -1, NULL));
}

static void assert_old_file(const Fixture *fixture)
{
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(g_file_peek_path(fixture->file), &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, "old");
}

static void test_clock_goes_back(Fixture *fixture, gconstpointer data)
{
    /* A change made while paused belongs to the very moment that the clock must come back to. */
    set_parameter(fixture->run, CAROM_GRAVITY, 5);
    g_autoptr(CaromModel) before = carom_model_copy(carom_run_state(fixture->run));
    static const CaromRange spans[] = {{0.2, 0.5}, {0.8, 1.3}, {1.1, 1.2}};
    for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
        g_autoptr(CaromJob) job = start(fixture, CAROM_FORMAT_GIF, spans[i]);
        g_assert_null(finish(fixture, job));
        g_assert_cmpfloat(carom_job_progress(job), ==, 1);
        g_assert_cmpfloat(carom_run_time(fixture->run), ==, 1);
        const CaromModel *after = carom_run_state(fixture->run);
        g_assert_cmpfloat(after->settings.gravity, ==, 5);
        for (guint k = 0; k < before->balls->len; k++)
            g_assert_cmpfloat(
                vec_distance(carom_model_ball(after, k)->position, carom_model_ball(before, k)->position), ==,
                0);
    }
}

static void test_cancelling(Fixture *fixture, gconstpointer data)
{
    write_old_file(fixture);
    for (CaromFormatId format = 0; format < CAROM_FORMATS; format++) {
        gboolean is_gif = format == CAROM_FORMAT_GIF;
        g_autoptr(CaromJob) job = start(fixture, format, (CaromRange){0, 100});
        while (is_gif && carom_job_progress(job) == 0)
            g_assert_false(work(fixture, job));
        carom_job_cancel(job);
        g_assert_error(finish(fixture, job), G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_assert_cmpfloat(carom_run_time(fixture->run), ==, 1);
        assert_old_file(fixture);
    }
}

static void test_abandoning(Fixture *fixture, gconstpointer data)
{
    CaromJob *job = start(fixture, CAROM_FORMAT_GIF, (CaromRange){0, 100});
    g_assert_false(work(fixture, job));
    carom_job_free(job);
    g_assert_false(g_file_query_exists(fixture->file, NULL));
}

/* A limit on the size of files makes a write fail half way, as a full disk does. */
static void test_full_disk(Fixture *fixture, gconstpointer data)
{
    write_old_file(fixture);
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (CaromFormatId format = 0; format < CAROM_FORMATS; format++) {
        g_autoptr(CaromJob) job = start(fixture, format, (CaromRange){0, 0.1});
        g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, usual.rlim_max}));
        const GError *error = finish(fixture, job);
        g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
        g_assert_nonnull(error);
        g_assert_true(g_str_has_suffix(error->message, "File too large"));
        assert_old_file(fixture);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/job/clock-goes-back", Fixture, NULL, set_up, test_clock_goes_back, tear_down);
    g_test_add("/job/cancelling", Fixture, NULL, set_up, test_cancelling, tear_down);
    g_test_add("/job/abandoning", Fixture, NULL, set_up, test_abandoning, tear_down);
    g_test_add("/job/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
    return g_test_run();
}
