/* What a replaced file keeps, and what is said when it cannot be replaced. */
#include "scene/saving/store.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

enum { NOBODY = 65534, CLASS = 4321 /* a group */ };

static void enter_folder(char **folder, gconstpointer data)
{
    *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(*folder));
}

/* Only the tests' own names are removed, so a temporary file that was left makes this fail. */
static void leave_folder(char **folder, gconstpointer data)
{
    static const char *const names[] = {"file", "link", "inner/link", "inner"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        (void)g_remove(names[i]);
    g_assert_no_errno(g_chdir("/"));
    g_assert_no_errno(g_rmdir(*folder));
    g_free(*folder);
}

static gboolean store(const char *name, const char *text, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(name);
    return carom_file_store(file, text, error);
}

static GStatBuf status_of(const char *name)
{
    GStatBuf status;
    g_assert_no_errno(g_lstat(name, &status));
    return status;
}

static void test_mode(char **folder, gconstpointer data)
{
    mode_t usual = umask(027);
    g_assert_true(store("file", "old", NULL));
    g_assert_cmpuint(status_of("file").st_mode & 0777, ==, 0640);
    static const mode_t modes[] = {0600, 0666, 0750};
    for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_assert_no_errno(g_chmod("file", modes[i]));
        g_assert_true(store("file", "new", NULL));
        g_assert_cmpuint(status_of("file").st_mode & 0777, ==, modes[i]);
    }
    umask(usual);
}

/* One that new files do not get. Root may use any. */
static gid_t other_group(void)
{
    gid_t groups[64];
    for (int i = getgroups(G_N_ELEMENTS(groups), groups); i > 0; i--)
        if (groups[i - 1] != getegid())
            return groups[i - 1];
    return CLASS;
}

static void test_group(char **folder, gconstpointer data)
{
    g_assert_true(store("file", "old", NULL));
    uid_t owner = geteuid() == 0 ? NOBODY : geteuid();
    if (chown("file", owner, other_group()) != 0) {
        g_test_skip("this user has only one group");
        return;
    }
    g_assert_true(store("file", "new", NULL));
    g_assert_cmpuint(status_of("file").st_gid, ==, other_group());
    g_assert_cmpuint(status_of("file").st_uid, ==, owner);
}

static void test_lost_group(char **folder, gconstpointer data)
{
    g_assert_true(store("file", "old", NULL));
    if (chown("file", NOBODY, CLASS) != 0) {
        g_test_skip("only root can give a file to a group that its owner is not in");
        return;
    }
    g_assert_no_errno(g_chmod("file", 0664));
    g_assert_no_errno(g_chmod(".", 0777));
    pid_t child = fork();
    if (child == 0)
        _exit(setuid(NOBODY) == 0 && store("file", "new", NULL) ? EXIT_SUCCESS : EXIT_FAILURE);
    int status = 0;
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_cmpint(status, ==, 0);
    g_assert_cmpuint(status_of("file").st_mode & 0777, ==, 0644);
}

static void test_links(char **folder, gconstpointer data)
{
    g_assert_no_errno(g_mkdir("inner", 0700));
    g_assert_no_errno(symlink("../file", "inner/link"));
    g_assert_no_errno(symlink("inner/link", "link"));
    g_autoptr(GFile) file = g_file_new_for_path("link");
    g_autoptr(GFile) target = g_file_new_for_path("file");
    /* The first time round, the links lead to nothing. */
    for (gsize size = 2; size <= 3; size++) {
        g_autoptr(GBytes) contents = g_bytes_new_static("a\0b", size);
        g_assert_true(carom_file_store_bytes(file, contents, NULL));
        g_assert_true(S_ISLNK(status_of("link").st_mode) && S_ISLNK(status_of("inner/link").st_mode));
        g_autoptr(GBytes) found = g_file_load_bytes(target, NULL, NULL, NULL);
        g_assert_true(g_bytes_equal(found, contents));
    }
}

static void test_longest_name(char **folder, gconstpointer data)
{
    g_autofree char *name = g_strnfill(255, 'a');
    g_assert_true(store(name, "text", NULL));
    g_assert_no_errno(g_remove(name));
}

static void test_refusals(char **folder, gconstpointer data)
{
    g_assert_no_errno(g_mkdir("inner", 0700));
    g_assert_no_errno(mkfifo("file", 0600));
    g_assert_no_errno(symlink("link", "link"));
    static const char *const cases[][2] = {
        {"absent/file", "There is no such folder. Save it somewhere else."},
        {"inner", "Is a directory"},
        {"file", "That is not an ordinary file. Save it under another name."},
        {"link", "Too many levels of symbolic links"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(store(cases[i][0], "text", &error));
        g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/store/mode", char *, NULL, enter_folder, test_mode, leave_folder);
    g_test_add("/store/group", char *, NULL, enter_folder, test_group, leave_folder);
    g_test_add("/store/lost-group", char *, NULL, enter_folder, test_lost_group, leave_folder);
    g_test_add("/store/links", char *, NULL, enter_folder, test_links, leave_folder);
    g_test_add("/store/longest-name", char *, NULL, enter_folder, test_longest_name, leave_folder);
    g_test_add("/store/refusals", char *, NULL, enter_folder, test_refusals, leave_folder);
    return g_test_run();
}
