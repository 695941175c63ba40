#include "checks.h"

static ls_records records;
static const ls_entry *rows[LS_TABLE_ROWS];
static ls_error error;

static void add(ls_entry entry)
{
    assert_true(ls_records_add(&records, &entry, home_storage(), &error));
}

static void restart(void)
{
    assert_true(ls_records_load(&records, home_storage(), &error));
}

static int top_of(ls_entry entry)
{
    return ls_records_top(&records, &entry.table, rows);
}

static int free_records(void **state)
{
    (void)state;
    ls_records_free(&records);
    return 0;
}

static void a_new_profile_has_no_records(void **state)
{
    (void)state;
    restart();
    assert_int_equal(top_of(entry_scoring(0)), 0);
    assert_null(ls_records_table_at(&records, 0));
}

static void version_1_reads_and_assisted_runs_rank_last(void **state)
{
    (void)state;
    install_fixture("records-1.txt", "records.txt");
    restart();
    assert_int_equal(top_of(entry_scoring(0)), 2);
    assert_string_equal(rows[0]->initials, "AAA");
    assert_true(rows[0]->score == 81250 && rows[0]->ticks == 17433 && rows[0]->date == 20260131);
    assert_string_equal(rows[0]->replay, "replays/first.replay");
    assert_true(rows[1]->assisted);
    assert_string_equal(ls_records_table_at(&records, 1)->table.route, "red-mesa");
    assert_true(ls_records_table_at(&records, 1)->table.by_time);
    assert_null(ls_records_table_at(&records, 2));
}

static void the_keys_that_1_1_0_added_read(void **state)
{
    (void)state;
    install_fixture("release-1.1.0/records.txt", "records.txt");
    restart();
    const ls_entry *entry = ls_records_find(&records, 0x0123456789abcdefU);
    assert_non_null(entry);
    assert_string_equal(entry->initials, "Zoë of the Long Shore");
    assert_string_equal(entry->table.cars, "super");
    assert_true(entry->table.rivals == 19 && entry->continued && entry->mirrored);
}

static void every_field_comes_back_whatever_the_text(void **state)
{
    (void)state;
    const ls_entry entry = {{1, "trial", "r", "hard", "côte d'azur", true},
                            "A \"big\" # score=1 road",
                            "É =",
                            -200,
                            3599,
                            true,
                            true,
                            "coupe",
                            "LR",
                            "replays/a b.replay",
                            20261231};
    restart();
    add(entry);
    restart();
    assert_int_equal(top_of(entry), 1);
    assert_string_equal(rows[0]->title, entry.title);
    assert_string_equal(rows[0]->initials, entry.initials);
    assert_string_equal(rows[0]->car, entry.car);
    assert_string_equal(rows[0]->driven, entry.driven);
    assert_string_equal(rows[0]->replay, entry.replay);
    assert_true(rows[0]->score == -200 && rows[0]->ticks == 3599 && rows[0]->date == 20261231);
    assert_true(rows[0]->finished && rows[0]->assisted);
}

static void a_table_holds_the_best_ten_and_a_tie_goes_to_the_earlier(void **state)
{
    (void)state;
    restart();
    for (int run = 0; run < 13; run++) {
        add(entry_scoring(run * 5 % 13 * 100));
    }
    assert_int_equal(top_of(entry_scoring(0)), LS_TABLE_ROWS);
    for (int row = 0; row < LS_TABLE_ROWS; row++) {
        assert_int_equal(rows[row]->score, 1200 - 100 * row);
    }
    assert_int_equal(ls_records_place(&records, (ls_entry[]){entry_scoring(1200)}), 1);
    assert_int_equal(ls_records_place(&records, (ls_entry[]){entry_scoring(300)}), -1);
}

static void by_time_the_quickest_finisher_leads(void **state)
{
    (void)state;
    ls_entry entry = entry_scoring(0);
    entry.table.by_time = true;
    restart();
    add(entry);
    entry.ticks--;
    assert_int_equal(ls_records_place(&records, &entry), 0);
    entry.finished = false;
    assert_int_equal(ls_records_place(&records, &entry), 1);
}

static void old_layouts_and_other_rules_are_kept_apart(void **state)
{
    (void)state;
    ls_entry entries[6];
    for (int index = 0; index < LS_COUNT(entries); index++) {
        entries[index] = entry_scoring(index);
    }
    entries[1].table.course++;
    entries[2].table.mode[0] = 'x';
    entries[3].table.rules[0] = 'x';
    entries[4].table.difficulty[0] = 'x';
    entries[5].table.route[0] = 'L';
    restart();
    for (int index = 0; index < LS_COUNT(entries); index++) {
        add(entries[index]);
    }
    restart();
    for (int index = 0; index < LS_COUNT(entries); index++) {
        assert_int_equal(top_of(entries[index]), 1);
        assert_int_equal(rows[0]->score, index);
    }
}

static void unknown_lines_and_keys_survive(void **state)
{
    (void)state;
    static const char text[] =
        "format 1\nmedal gold\nrecord OLD score=5 ticks=9 wet=yes rank=score";
    home_write("records.txt", text);
    restart();
    add(entry_scoring(1));
    assert_memory_equal(home_read("records.txt"), text, strlen(text));
    assert_int_equal(saved_count(), 2);
}

static void a_save_takes_in_another_copys_records(void **state)
{
    (void)state;
    restart();
    assert_true(add_score(900, &error));
    add(entry_scoring(500));
    assert_int_equal(top_of(entry_scoring(0)), 2);
    assert_int_equal(rows[0]->score, 900);
}

static void a_damaged_or_newer_file_is_left_alone_until_it_is_mended(void **state)
{
    (void)state;
    static const char *const texts[] = {"format 2\n", "format 1\nrecord \"AAA\" score=1 ticks=17"};
    for (int index = 0; index < LS_COUNT(texts); index++) {
        const ls_entry entry = entry_scoring(7);
        home_write("records.txt", texts[index]);
        assert_false(ls_records_load(&records, home_storage(), &error));
        assert_int_equal(error.line, index + 1);
        assert_false(ls_records_add(&records, &entry, home_storage(), &error));
        assert_string_equal(home_read("records.txt"), texts[index]);
        assert_int_equal(top_of(entry), 1);

        home_write("records.txt", "format 1\n");
        assert_true(ls_records_save(&records, home_storage(), &error));
        assert_int_equal(saved_count(), 1);
    }
}

static void tables_are_listed_once_each_in_the_order_they_were_opened(void **state)
{
    (void)state;
    enum { TABLES = 1000 };
    ls_records held = {0};
    ls_error fault;
    for (int index = 0; index < 2 * TABLES; index++) {
        const ls_entry entry = {.table.course = (ls_hash)(index % TABLES), .score = index};
        assert_true(ls_records_add(&held, &entry, &(ls_storage){0}, &fault));
    }
    assert_int_equal(held.table_count, TABLES);
    for (int index = 0; index < TABLES; index++) {
        assert_int_equal(ls_records_table_at(&held, index)->score, index);
    }
    assert_null(ls_records_table_at(&held, TABLES));
    ls_records_free(&held);
}

/* Finding a table by walking them all would take minutes here. */
static void a_great_many_tables_are_each_found(void **state)
{
    (void)state;
    enum { TABLES = 83000 };
    ls_records many = {0};
    for (int index = 0; index < 2 * TABLES; index++) {
        assert_true(ls_records_append(&many, &(ls_entry){{.course = (ls_hash)(index % TABLES)}}));
    }
    assert_int_equal(many.table_count, TABLES);
    for (int index = 0; index <= TABLES; index++) {
        const ls_table table = {.course = (ls_hash)index};
        assert_int_equal(ls_records_table_number(&many, &table), index < TABLES ? index : -1);
    }
    ls_records_free(&many);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_great_many_tables_are_each_found),
        cmocka_unit_test(tables_are_listed_once_each_in_the_order_they_were_opened),
        HOME_TEST(a_new_profile_has_no_records),
        HOME_TEST(version_1_reads_and_assisted_runs_rank_last),
        HOME_TEST(the_keys_that_1_1_0_added_read),
        HOME_TEST(every_field_comes_back_whatever_the_text),
        HOME_TEST(a_table_holds_the_best_ten_and_a_tie_goes_to_the_earlier),
        HOME_TEST(by_time_the_quickest_finisher_leads),
        HOME_TEST(old_layouts_and_other_rules_are_kept_apart),
        HOME_TEST(unknown_lines_and_keys_survive),
        HOME_TEST(a_save_takes_in_another_copys_records),
        HOME_TEST(a_damaged_or_newer_file_is_left_alone_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, free_records);
}
