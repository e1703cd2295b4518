/* Nothing is lost when a save is cut short, or when the program is. */
#include "scene/saving/recovery.h"
#include "scene/saving/store.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { LONG = 1 << 20 /* bytes */, NOBODY = 65534 };

static char *scratch;

/* Each test has a folder of its own, and works in it. */
static void enter_home(void)
{
    char name[] = "test-XXXXXX";
    g_assert_no_errno(g_chdir(scratch));
    g_assert_nonnull(g_mkdtemp(name));
    g_assert_no_errno(g_chdir(name));
}

static gboolean store(const char *name, const char *text, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(name);
    return carom_file_store(file, text, error);
}

static void assert_contents(const char *name, const char *wanted)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(name, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, wanted);
}

static guint count_files(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(files))
        count++;
    return count;
}

static void kill_child(pid_t child)
{
    int status = 0;
    g_assert_no_errno(kill(child, SIGKILL));
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void test_kill(void)
{
    enter_home();
    g_autofree char *one = g_strnfill(LONG, 'a');
    g_autofree char *other = g_strnfill(LONG, 'b');
    g_assert_true(store("scene", one, NULL));
    for (gulong round = 0; round < 20; round++) {
        pid_t child = fork();
        g_assert_no_errno(child);
        for (guint i = 0; child == 0 && i < G_MAXUINT; i++)
            g_assert_true(store("scene", i % 2 ? one : other, NULL));
        g_usleep(500 * round);
        kill_child(child);
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents("scene", &text, NULL, NULL));
        g_assert_true(g_str_equal(text, one) || g_str_equal(text, other));
    }
}

/* A limit on file size makes writing fail part of the way through, as a full disk does. */
static void test_no_room(void)
{
    enter_home();
    g_autofree char *text = g_strnfill(LONG, 'a');
    g_assert_true(store("scene", "old", NULL));
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){LONG / 2, usual.rlim_max}));
    g_autoptr(GError) error = NULL;
    gboolean replaced = store("scene", text, &error);
    gboolean created = store("new", text, NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    g_assert_false(replaced || created);
    g_assert_nonnull(error);
    assert_contents("scene", "old");
    g_assert_cmpuint(count_files("."), ==, 1);
}

/* Permissions do not bind root, so a child that is root gives that up first. */
static void assert_refused(const char *name, const char *cause)
{
    pid_t child = fork();
    g_assert_no_errno(child);
    if (child == 0) {
        if (geteuid() == 0)
            g_assert_no_errno(setuid(NOBODY));
        g_autoptr(GError) error = NULL;
        g_assert_false(store(name, "new", &error));
        g_assert_nonnull(strstr(error->message, cause));
        assert_contents(name, "old");
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_cmpint(status, ==, 0);
}

static void test_permissions(void)
{
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "scene", NULL);
    g_assert_true(store(path, "old", NULL));
    g_assert_no_errno(g_chmod(path, 0666));
    g_assert_no_errno(g_chmod(folder, 0555));
    assert_refused(path, "folder cannot be written");
    g_assert_no_errno(g_chmod(path, 0444));
    g_assert_no_errno(g_chmod(folder, 0777));
    assert_refused(path, "read-only");
    g_assert_no_errno(g_remove(path));
    g_assert_no_errno(g_rmdir(folder));
}

static void test_link_and_mode(void)
{
    enter_home();
    g_assert_true(store("scene", "old", NULL));
    g_assert_no_errno(g_chmod("scene", 0660));
    g_assert_no_errno(symlink("scene", "link"));
    g_assert_true(store("link", "new", NULL));
    assert_contents("scene", "new");
    GStatBuf status;
    g_assert_no_errno(g_stat("scene", &status));
    g_assert_cmpuint(status.st_mode & 0777, ==, 0660);
}

/* Another instance, which keeps a copy and then waits to be killed. */
static pid_t start_keeper(const char *text, GFile *origin)
{
    int ready[2];
    g_assert_no_errno(pipe(ready));
    pid_t child = fork();
    g_assert_no_errno(child);
    char byte = 0;
    if (child == 0) {
        g_assert_true(carom_recovery_keep(carom_recovery_new("unsaved", NULL), text, origin, NULL, NULL));
        g_assert_no_errno((int)write(ready[1], &byte, 1));
        pause();
    }
    close(ready[1]);
    g_assert_cmpint(read(ready[0], &byte, 1), ==, 1);
    close(ready[0]);
    return child;
}

static CaromRecovery *claim(const char *text, GFile *origin)
{
    CaromRecovery *recovery = carom_recovery_claim("unsaved");
    g_assert_nonnull(recovery);
    g_autoptr(GFile) copy = carom_recovery_file(recovery);
    g_autoptr(GFile) found = carom_recovery_origin(recovery);
    assert_contents(g_file_peek_path(copy), text);
    g_assert_true(origin ? g_file_equal(found, origin) : !found);
    return recovery;
}

static void test_two_instances(void)
{
    enter_home();
    g_autoptr(GFile) origin = g_file_new_for_path("my scene.carom");
    g_assert_null(carom_recovery_claim("unsaved"));
    pid_t first = start_keeper("first", origin);
    pid_t second = start_keeper("second", NULL);
    g_assert_null(carom_recovery_claim("unsaved"));

    kill_child(first);
    carom_recovery_release(claim("first", origin));
    CaromRecovery *held = claim("first", origin);
    g_assert_null(carom_recovery_claim("unsaved"));

    kill_child(second);
    carom_recovery_discard(claim("second", NULL));
    carom_recovery_discard(held);
    g_assert_cmpuint(count_files("unsaved"), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/disk/kill", test_kill);
    g_test_add_func("/disk/no-room", test_no_room);
    g_test_add_func("/disk/permissions", test_permissions);
    g_test_add_func("/disk/link-and-mode", test_link_and_mode);
    g_test_add_func("/disk/two-instances", test_two_instances);
    scratch = g_dir_make_tmp("carom-XXXXXX", NULL);
    int status = g_test_run();
    g_assert_true(g_spawn_sync(NULL, (char *[]){"rm", "-r", scratch, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL,
                               NULL, NULL, NULL, NULL, NULL));
    return status;
}
