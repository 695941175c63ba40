#include "ears.h"

#include "embed/content.h"

#include <string.h>

enum { STEP = LS_MIX_RATE / 8 }; /* frames, at 120 beats a minute */

static ls_song *song_from(ls_bytes text)
{
    ls_error error;
    ls_song *song = ls_song_load("test.song", text, embedded_content(), &error);
    if (!song) {
        fail_msg("%d:%d: %s", error.line, error.column, error.message);
    }
    return song;
}

static void format_1_gives_these_notes_for_good(void **state)
{
    (void)state;
    static const struct {
        const char *instrument;
        double step, held;
        int key, marks;
    } notes[] = {
        {"tone", 0, 4.083, 69},
        {"tone", 4, 1.8, 72, LS_MARK_SLIDE},
        {"tone", 8, 11.5, 76, LS_MARK_SCOOP},
        {"tone", 8, 11.5, 79, LS_MARK_SCOOP},
        {"tone", 20, 0.6, 70},
        {"tone", 21.333, 1.2, 66},
        {"tone", 22.667, 1.2, 62},
        {"tone", 24, 7.5, 69, LS_MARK_FALL},
        {"kick", 32, 0.9},
        {"soft", 32, 3.6, 47},
        {"soft", 36, 3.6, 51},
        {"kick", 40, 0.9},
        {"soft", 40, 3.6, 68},
        {"soft", 40, 3.6, 71},
        {"soft", 40, 3.6, 74},
        {"soft", 44, 3.6, 92},
        {"kick", 46, 0.9},
        {"kick", 47, 0.9},
    };
    ls_buffer text = music_fixture("format-1.song");
    ls_song *song = song_from(ls_buffer_bytes(&text));
    assert_string_equal(song->title, "Every Line");
    assert_int_equal(song->loop, 32 * STEP);
    assert_int_equal(song->end, 48 * STEP);
    assert_int_equal(song->note_count, LS_COUNT(notes));
    for (int index = 0; index < LS_COUNT(notes); index++) {
        const ls_note *note = &song->notes[index];
        assert_string_equal(song->instruments[note->instrument].name, notes[index].instrument);
        assert_near((double)note->start / STEP, notes[index].step, 0.001);
        assert_near((double)note->length / STEP, notes[index].held, 0.001);
        assert_int_equal(note->key, notes[index].key);
        assert_int_equal(note->marks, notes[index].marks);
    }
    assert_true(song->notes[1].velocity > song->notes[0].velocity);
    assert_true(song->notes[2].velocity < song->notes[0].velocity);
    assert_near(song->notes[9].gain, 0.251, 0.001);
    assert_int_equal(song->instruments[song->notes[9].instrument].wave, LS_WAVE_FM);
    ls_song_destroy(song);
    ls_buffer_free(&text);
}

static void swing_delays_every_second_step(void **state)
{
    (void)state;
    ls_song *song = song_from(ls_bytes_of_text(
        "format 1\nsong s swing=60\nbeat b hat xxx. .... .... ....\nsection a bars=1\ndrums b"));
    assert_int_equal(song->notes[1].start, STEP * 6 / 5);
    assert_int_equal(song->notes[2].start, STEP * 2);
    ls_song_destroy(song);
}

static void a_tie_at_the_start_of_a_phrase_holds_its_last_note_over(void **state)
{
    (void)state;
    ls_song *song = song_from(
        ls_bytes_of_text("format 1\nphrase p _:3 r:11 c2:2\nsection a bars=2\nplay bass p"));
    assert_int_equal(song->note_count, 2);
    assert_near((double)song->notes[0].length / STEP, 4.5, 0.001);
    ls_song_destroy(song);
}

static void a_score_as_people_save_it_reads_like_a_clean_one(void **state)
{
    (void)state;
    ls_song *song = song_from(
        ls_bytes_of_text("\xef\xbb\xbf# mine\r\nFORMAT 1\r\n\r\nPhrase\tTune Bb4:8 FS4:4 R |\r\n"
                         "Section A bars = 1\r\nPLAY Flute TUNE octave=+1"));
    assert_int_equal(song->note_count, 2);
    assert_int_equal(song->notes[0].key, 82);
    assert_int_equal(song->notes[1].key, 78);
    ls_song_destroy(song);
}

static void each_fault_is_named_at_its_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "test.song: nothing is played"},
        {"song x", "1:1: a song starts with the line \"format 1\""},
        {"format 2", "1:8: format 2 is from a newer Longshore"},
        {"format 1\nphrse a c4:16", "did you mean \"phrase\"?"},
        {"format 1\nphrase a c4:16 | c4:8 d4:7 | e4", "2:28: the bar that ends here has 15 steps"},
        {"format 1\nphrase a f#4:16", "2:10: # starts a comment; write a sharp as s"},
        {"format 1\nphrase a c4+h4:16", "2:13: \"h4\" is not a note"},
        {"format 1\nphrase a c4+:16", "is not a note"},
        {"format 1\nphrase a c4:0", "2:13: length 0 is out of range"},
        {"format 1\nphrase a |", "this is empty"},
        {"format 1\nphrase", "in the form: phrase"},
        {"format 1\nchord a c2 r", "a chord is a bass note and up to 6 more"},
        {"format 1\nchord a c2 c3\nchord a c2 e3", "chord a is given twice"},
        {"format 1\nchanges a am7", "there is no chord \"am7\" above this line; write it first"},
        {"format 1\nbeat a kik x...", "no instrument \"kik\"; did you mean \"kick\"?"},
        {"format 1\nbeat a kick x.-.", "2:15: a step is"},
        {"format 1\nbeat a kick x... x... x...", "has 12 steps"},
        {"format 1\ninstrument a cutof=3", "did you mean \"cutoff\"?"},
        {"format 1\nsection a", "section has no length"},
        {"format 1\nsection a bars=999\nsection b bars=2", "at most 128 sections and 1000 bars"},
        {"format 1\nsection a bars=1\nsong late", "move it to the top"},
        {"format 1\nphrase a c4:16\nplay bass a", "3:1: this is in no section"},
        {"format 1\nphrase a c4:16\nsection s bars=2\nplay bass a to=3", "use 1 to 2"},
        {"format 1\nphrase a x:16\nsection s bars=1\nplay bass a", "4:1: this phrase follows"},
        {"format 1\nphrase a c8:16\nsection s bars=1\nplay bass a octave=4", "out of hearing"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_error error;
        char text[LS_ERROR_TEXT_SIZE];
        assert_null(ls_song_load("test.song", ls_bytes_of_text(cases[index][0]), embedded_content(),
                                 &error));
        ls_error_text(&error, text);
        assert_contains(text, cases[index][1]);
    }
}

static void a_score_cut_anywhere_is_read_or_refused(void **state)
{
    (void)state;
    ls_buffer text = music_fixture("format-1.song");
    for (size_t size = 0; size < text.size; size++) {
        ls_error error = {0};
        ls_song *song =
            ls_song_load("cut", (ls_bytes){text.data, size}, embedded_content(), &error);
        assert_true(song ? song->note_count > 0 : strlen(error.message) > 0);
        ls_song_destroy(song);
    }
    ls_buffer_free(&text);
}

static void the_manuals_example_plays(void **state)
{
    (void)state;
    ls_buffer page = read_whole_file(LS_SOURCE_DIR "/docs/sound.md");
    const char *start = strstr((const char *)page.data, "format 1\n");
    assert_non_null(start);
    ls_song *song = song_from((ls_bytes){(const uint8_t *)start, strcspn(start, "`")});
    assert_string_equal(song->title, "First Mile");
    assert_int_equal(song->section_count, 2);
    ls_song_destroy(song);
    ls_buffer_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_gives_these_notes_for_good),
        cmocka_unit_test(swing_delays_every_second_step),
        cmocka_unit_test(a_tie_at_the_start_of_a_phrase_holds_its_last_note_over),
        cmocka_unit_test(a_score_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(each_fault_is_named_at_its_place),
        cmocka_unit_test(a_score_cut_anywhere_is_read_or_refused),
        cmocka_unit_test(the_manuals_example_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
