/* Installs this build in a scratch folder, and uses what was installed. */
#include "config.h"

#include "cli/command.h"

#include <string.h>

static void assert_prints(const char *command, const char *expected)
{
    g_autofree char *text = shell_output("%s", command);
    g_assert_cmpstr(text, ==, expected);
}

static void check_desktop_entry(void)
{
    assert_prints("desktop-file-validate prefix/share/applications/" CAROM_APPLICATION_ID ".desktop", "");
    assert_prints("grep -hE '^(Exec|Icon)=' prefix/share/applications/*.desktop",
                  "Exec=carom %f\nIcon=" CAROM_APPLICATION_ID "\n");
    assert_prints("xmllint --xpath 'name(/*)' prefix/share/icons/hicolor/scalable/apps/" CAROM_APPLICATION_ID
                  ".svg",
                  "svg\n");
}

/* The validator's two complaints are of a licence and a home page, which Carom does not have yet. */
static void check_description(void)
{
    g_auto(Outcome) outcome = shell("appstreamcli validate --no-net prefix/share/metainfo/*.xml");
    g_test_message("%s%s", outcome.out, outcome.err);
    g_assert_true(g_regex_match_simple("Validation (was successful|failed)", outcome.out, 0, 0));
    g_auto(GStrv) lines = g_strsplit(outcome.out, "\n", -1);
    guint excused = 0;
    for (char **line = lines; *line; line++) {
        if (g_regex_match_simple("^[EW]:.* (metadata-license-missing|url-homepage-missing)", *line, 0, 0))
            excused++;
        else if (g_regex_match_simple("^[EW]:", *line, 0, 0))
            g_error("%s", *line);
    }
    g_assert_true(outcome.status == 0 || excused > 0);
    assert_prints("grep -c x-carom prefix/share/mime/globs prefix/share/applications/mimeinfo.cache -h",
                  "1\n1\n");
}

static void check_manual(void)
{
    assert_prints(
        "set -e; for command in run render sweep mark; do prefix/bin/carom-cli $command --help; done >usage; "
        "grep -oE -- '--[a-z]+' usage >options; for option in $(cat options); do "
        "tr -d '\\\\' <prefix/share/man/man1/carom-cli.1 | grep -q -- $option || echo $option; done",
        "");
}

static void check_schema(void)
{
    const char *folder = "prefix/share/glib-2.0/schemas";
    g_autoptr(GError) error = NULL;
    GSettingsSchemaSource *source = g_settings_schema_source_new_from_directory(folder, NULL, FALSE, &error);
    g_assert_no_error(error);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, CAROM_APPLICATION_ID, FALSE);
    g_settings_schema_source_unref(source);
    g_assert_nonnull(schema);
}

/* A page or a picture that the build forgot leaves a broken link. */
static void check_help(void)
{
    assert_prints("cd prefix/share/help/C/carom && ls index.page && "
                  "yelp-check links *.page && yelp-check media *.page",
                  "index.page\n");
}

static void check_programs(void)
{
    assert_prints("prefix/bin/carom --version", "carom " CAROM_VERSION "\n");
    assert_prints("prefix/bin/carom-cli run prefix/share/carom/scenes/two-balls.carom --for 1 | cut -d, -f1",
                  "t (s)\n0\n0\n1\n1\n");
}

static void check_template(void)
{
    g_autoptr(CaromScene) scene = shipped_scene("soft-balls");
    g_autofree char *texts = shell_output("msgcat --no-wrap \"$G_TEST_BUILDDIR/po/scenes.pot\"");
    g_assert_nonnull(strstr(texts, scene->title));
    g_assert_nonnull(strstr(texts, scene->description));
}

static void test_install(void)
{
    g_free(shell_output("meson install -C \"$G_TEST_BUILDDIR\" --no-rebuild --destdir \"$PWD/root\" && "
                        "ln -s \"$(dirname \"$(find root -type d -name bin)\")\" prefix"));
    /* Meson leaves these to the package manager when it installs in another root. */
    g_free(shell_output(
        "glib-compile-schemas prefix/share/glib-2.0/schemas && "
        "update-mime-database prefix/share/mime && update-desktop-database prefix/share/applications"));
    check_template();
    check_desktop_entry();
    check_description();
    check_manual();
    check_schema();
    check_help();
    check_programs();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/install/scratch-prefix", test_install);
    return command_tests_run();
}
