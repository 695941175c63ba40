#include "checks.h"

#include "host/files.h"

void install_fixture(const char *fixture, const char *name)
{
    char path[LS_PATH_SIZE];
    ls_buffer text = {0};
    ls_error error;
    snprintf(path, sizeof path, "%s/tests/fixtures/%s", LS_SOURCE_DIR, fixture);
    assert_int_equal(file_read(path, LS_MAX_TEXT_BYTES, &text, &error), LS_FOUND);
    home_write(name, (const char *)text.data);
    ls_buffer_free(&text);
}

ls_entry entry_scoring(int score)
{
    return (ls_entry){
        {0xfedcba9876543210U, "arcade", "arcade-1", "normal"}, "Tour", "NEW", score, 1000, true};
}

bool add_score(int score, ls_error *error)
{
    ls_records records = {0};
    const ls_entry entry = entry_scoring(score);
    const bool added = ls_records_add(&records, &entry, home_storage(), error);
    ls_records_free(&records);
    return added;
}

int saved_count(void)
{
    ls_records records = {0};
    ls_error error;
    assert_true(ls_records_load(&records, home_storage(), &error));
    const int count = records.count;
    ls_records_free(&records);
    return count;
}
