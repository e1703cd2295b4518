/* What holds for every kind of thing, because it comes from the tables. */
#include "editing/editing.h"

#include "scene/draft/versions.h"
#include "scene/loading/load.h"

#define THINGS(spring_id)                                                                                    \
    "'balls': [{'id': 'steel', 'position': [1, 1]}, {'position': [2, 1]}, {'id': 'A', 'position': [3, 1]}]," \
    "'anchors': [{'position': [1, 2]}], 'walls': [{'from': [0, 0.5], 'to': [1, 0]}],"                        \
    "'springs': [{" spring_id "'from': 'steel', 'to': 1}, {'from': 1, 'to': 'A', 'kind': 'band'}]"

static void assert_name(const CaromRun *run, CaromThing thing, const char *expected)
{
    g_autofree char *name = carom_scene_name(carom_run_scene(run), thing);
    g_assert_cmpstr(name, ==, expected);
}

static void assert_property_is_sound(CaromKindId kind, const CaromProperty *property)
{
    g_test_message("%s %s", carom_kind(kind)->key, property->key);
    g_assert_true(carom_kind_property(kind, carom_property_path(property).text) == property);
    if (property->type == CAROM_TYPE_X) {
        g_assert_cmpint(property[1].type, ==, CAROM_TYPE_Y);
        g_assert_cmpstr(property[1].key, ==, property->key);
        g_assert_cmpstr(property[1].carrier, ==, property->carrier);
    }
    if (property->carrier)
        g_assert_true(carom_property_is_end(carom_kind_property(kind, property->carrier)));
    if (carom_property_is_number(property)) {
        g_assert_cmpfloat(property->allowed.least, <, property->allowed.most);
        g_assert_cmpint(property->home, !=, CAROM_IN_FILE);
        g_assert_true(isfinite(property->fallback) || property->blank);
    }
}

static void test_tables_are_sound(void)
{
    for (CaromKindId id = 0; id < CAROM_KINDS; id++) {
        const CaromKind *kind = carom_kind(id);
        g_assert_nonnull(kind->outline);
        g_assert_true(id == CAROM_KIND_SCENE || kind->properties[0].type == CAROM_TYPE_ID);
        g_assert_true(kind->has_serial || !carom_kind_has_ends(id));
        g_assert_cmpuint(kind->most, <=, CAROM_NO_PLACE);
        for (const CaromProperty *property = kind->properties; property->key; property++)
            assert_property_is_sound(id, property);
    }
    for (guint i = 0; carom_tool(i); i++)
        for (guint k = 0; k < i; k++)
            g_assert_cmpstr(carom_tool(i)->key, !=, carom_tool(k)->key);
}

/* Each tool makes a thing that can be picked, copied and deleted, and leaves a file of version 1. */
static void test_every_tool(void)
{
    for (guint i = 0; carom_tool(i); i++) {
        const CaromTool *tool = carom_tool(i);
        g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}, {'position': [1, 2.5]}]");
        guint before = carom_model_count(carom_run_state(run), tool->kind);
        CaromEdit edit = begin(run, SCENE);
        carom_edit_add(&edit, tool,
                       (CaromStroke){{{1, 1}}, .things = {BALL(0), BALL(1)}, .is_anywhere = TRUE});
        commit(run, &edit);
        CaromThing made = {tool->kind, before};

        CaromSight sight = {carom_run_state(run), .scale = 170};
        CaromOutline outline = carom_kind(made.kind)->outline(&sight, made.index);
        CaromVec middle = vec_scale(vec_add(outline.from, outline.to), 0.5);
        g_assert_true(carom_thing_equal(carom_sight_pick(&sight, middle, 0.05, NULL, NULL), made));

        edit = begin(run, made);
        carom_edit_duplicate(&edit);
        commit(run, &edit);
        g_assert_cmpuint(carom_model_count(carom_run_state(run), made.kind), ==, before + 2);
        delete_thing(run, made);
        delete_thing(run, carom_kind_has_ends(made.kind) ? BALL(0) : made);
        g_assert_cmpuint(carom_model_count(carom_run_state(run), made.kind), ==, before);

        g_autoptr(json_t) draft = carom_scene_draft(carom_run_scene(run));
        carom_draft_lower_version(draft);
        g_assert_cmpuint(carom_draft_version(draft), ==, 1);
    }
}

static void test_names(void)
{
    g_autoptr(CaromRun) run = run_from(THINGS(""));
    assert_name(run, BALL(0), "steel");
    assert_name(run, BALL(1), "Ball 2");
    assert_name(run, BALL(2), "Ball A");
    assert_name(run, ANCHOR(0), "Anchor");
    assert_name(run, SPRING(0), "Spring 1");
    assert_name(run, SPRING(1), "Band 2");
    assert_name(run, WALL(0), "Wall");
}

static void test_an_id_needs_version_2(void)
{
    g_autofree char *text = scene_text(THINGS("'id': 'steel', "));
    g_autoptr(CaromRun) run =
        carom_run_new(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, NULL));
    const GPtrArray *warnings = carom_run_scene(run)->warnings;
    g_assert_cmpuint(warnings->len, ==, 1);
    g_assert_cmpstr(warnings->pdata[0], ==,
                    "springs[0].id: this key needs version 2 of the format, and is ignored");
    type_in(run, BALL(0), "id", "iron");
    assert_holds(run, "springs[0]", "{'id': 'steel', 'from': 'iron', 'to': 1}");
    assert_holds(run, "carom", "1");

    type_in(run, WALL(0), "id", "ramp");
    assert_holds(run, "carom", "2");
    assert_holds(run, "springs[0]", "{'id (ignored)': 'steel', 'from': 'iron', 'to': 1}");
    assert_name(run, SPRING(0), "Spring 1");
    assert_name(run, WALL(0), "ramp");

    CaromEdit edit = begin(run, SPRING(1));
    carom_field_type_in(field_of(CAROM_KIND_SPRING, "id"), &edit, "ramp", '.');
    assert_refused(&edit, "already belongs to walls[0]");
    edit = begin(run, SPRING(1));
    carom_field_type_in(field_of(CAROM_KIND_SPRING, "to"), &edit, "ramp", '.');
    assert_refused(&edit, "No ball or anchor");

    edit = begin(run, WALL(0));
    carom_edit_duplicate(&edit);
    commit(run, &edit);
    assert_name(run, WALL(1), "Wall 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kinds/tables-are-sound", test_tables_are_sound);
    g_test_add_func("/kinds/every-tool", test_every_tool);
    g_test_add_func("/kinds/names", test_names);
    g_test_add_func("/kinds/an-id-needs-version-2", test_an_id_needs_version_2);
    return g_test_run();
}
