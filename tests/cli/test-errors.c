/* What carom-cli says, and its exit status, when it is asked for help or given something wrong. */
#include "config.h"

#include "cli/command.h"

#include <string.h>

static void assert_fails(const char *arguments, int status, const char *message)
{
    g_auto(Outcome) outcome = shell(CLI " %s", arguments);
    g_test_message("%s: %s", arguments, g_strdelimit(outcome.err, "\n", ' '));
    g_assert_cmpint(outcome.status, ==, status);
    g_assert_cmpstr(outcome.out, ==, "");
    g_assert_nonnull(strstr(outcome.err, message));
}

static void test_help_and_version(void)
{
    static const char *const cases[][2] = {{"--version", "carom-cli " CAROM_VERSION "\n"},
                                           {"--help", "carom-cli render SCENE"},
                                           {"run --help", "--every=SECONDS"},
                                           {"render --help", "--size=WIDTHxHEIGHT"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = shell_output(CLI " %s", cases[i][0]);
        g_assert_nonnull(strstr(text, cases[i][1]));
    }
}

static void test_wrong_command_line(void)
{
    static const char *const cases[][2] = {
        {"", "use run, render, sweep or mark"},
        {"play scene.carom", "play: this is not a command"},
        {"run --for 1", "exactly one scene"},
        {"run scene.carom scene.carom --for 1", "exactly one scene"},
        {"run scene.carom", "--for"},
        {"run scene.carom --for", "--for"},
        {"run scene.carom --for -1", "--for: -1 is out of range"},
        {"run scene.carom --for nan", "--for: “nan” is not a number"},
        {"run scene.carom --for 1,500", "thousands or decimals"},
        {"run scene.carom --for 1 --every 0", "--every: 0 is out of range"},
        {"run scene.carom --for 1 --table energy", "use balls, bars, totals, impacts, gates or forces"},
        {"run scene.carom --for 1 --table balls --read kinetic", "cannot go with --table"},
        {"run scene.carom --for 1 --read speediness", "--read speediness: name a quantity"},
        {"run scene.carom --for 1 --read 'balls[9].x'", "no such part"},
        {"run scene.carom --for 1 --until kinetic", "NAME=VALUE"},
        {"run scene.carom --for 1 --until kinetic=lots", "--until kinetic=lots: "},
        {"run scene.carom --for 1 --set ball_count=2.5", "--set ball_count=2.5: "},
        {"run scene.carom --for 1 --set ball_count=70 --read 'balls[64].distance'", "first 64 balls"},
        {"run scene.carom --for 1 --fast", "--fast"},
        {"run scene.carom --for 1 --set gravty=1", "--set gravty=1"},
        {"run scene.carom --for 1 --set crowd.count=1e9", "from 0 to 100000"},
        {"render scene.carom", "--output"},
        {"render scene.carom --output a.bmp", "must end in .png, .svg, .pdf or .gif"},
        {"render scene.carom --output a.png --size 800", "--size"},
        {"render scene.carom --output a.png --size 99999x99999", "16384"},
        {"render scene.carom --output a.png --part all", "use stage, graphs or both"},
        {"render scene.carom --output a.svg --for 1", "--for: this is for a .gif only"},
        {"render scene.carom --output a.gif", "--for: say how many seconds"},
        {"render scene.carom --output a.gif --for 0", "from 0.02 to 300 s"},
        {"render scene.carom --output a.gif --for 31 --speed 0.1", "would play for 310 s"},
        {"render scene.carom --output a.gif --for 1 --speed 0", "--speed: 0 is out of range"},
        {"render scene.carom --output a.gif --for 1 --size 5000x100", "4096"},
    };
    write_scene("");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_fails(cases[i][0], 2, cases[i][1]);
}

static void test_unusable_scene(void)
{
    assert_fails("run absent.carom --for 1", 1, "absent.carom");
    assert_fails("run . --for 1", 1, "directory");
    write_scene("\n\n'gravity': 9,81");
    assert_fails("run scene.carom --for 1", 1, "scene.carom: line 3");
    write_scene("'balls': [{'position': [1, 1], 'mass': -1}]");
    assert_fails("run scene.carom --for 1", 1, "scene.carom: balls[0].mass");
    assert_fails("render scene.carom --output a.png", 1, "scene.carom: balls[0].mass");
    write_scene("'balls': [{'id': 'a', 'position': [1, 1]}, {'id': 'b', 'position': [1.1, 1]}]");
    assert_fails("run scene.carom --for 1", 1, "ball “b” overlaps ball “a”");
    write_scene("'box': {'width': 1, 'height': 1}, 'crowd': {'count': 30, 'radius': 0.15}");
    assert_fails("run scene.carom --for 1", 1, "there is room for 9");
}

static void test_limits(void)
{
    write_scene("'crowd': {'count': 1000000000}");
    assert_fails("run scene.carom --for 1", 1, "from 0 to 100000");
    /* Reading all of this would never end. */
    assert_fails("run /dev/zero --for 1", 1, "larger than the limit of 64 MiB");

    write_scene("");
    g_free(shell_output("{ cat scene.carom; yes ''; } | head -c 64M >full.carom"));
    g_free(shell_output(CLI " run full.carom --for 1 && echo >>full.carom"));
    assert_fails("run full.carom --for 1", 1, "larger than the limit of 64 MiB");
}

static void test_failed_writes(void)
{
    write_scene("'crowd': {'count': 5}");
    /* This table would take days, so the first failure must end it. */
    assert_fails("run scene.carom --for 1e9 --every 0.01 >/dev/full", 1, "No space left");
    assert_fails("render scene.carom --size 64x64 --output absent/a.png", 1,
                 "absent/a.png: There is no such folder");
    assert_fails("render scene.carom --size 64x64 --for 0.1 --output absent/a.gif", 1, "absent/a.gif");
    g_free(shell_output("mkdir folder.pdf"));
    assert_fails("render scene.carom --output folder.pdf", 1, "directory");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/errors/help-and-version", test_help_and_version);
    g_test_add_func("/errors/wrong-command-line", test_wrong_command_line);
    g_test_add_func("/errors/unusable-scene", test_unusable_scene);
    g_test_add_func("/errors/limits", test_limits);
    g_test_add_func("/errors/failed-writes", test_failed_writes);
    return command_tests_run();
}
