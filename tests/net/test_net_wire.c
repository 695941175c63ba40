/* tests/fixtures/live-1.packets holds one packet of each kind in protocol 1, each after its size.
 * If this fails, older games can no longer be understood: raise LS_PROTOCOL_VERSION. */
#include "net/closed.h"
#include "net/packet.h"
#include "support/support.h"

#define BYTES(text)                                                                                \
    {                                                                                              \
        (const uint8_t *)(text), sizeof(text) - 1                                                  \
    }
#define PARTY                                                                                      \
    {                                                                                              \
        2, {{"Zoë", "coupe", 3, true}, {"Al", "sprint", 23, .drift_assist = true}}, true, 2        \
    }
#define AGENDA                                                                                     \
    {                                                                                              \
        LS_AGENDA_OWN, "name", true, false, true, LS_CLASS_SUPER, 19, 2, 8, LS_MODE_RACE,          \
            LS_UNSAID, LS_HARD, 64, true, 0x0123456789abcdefU, "LRRL", 1, 300                      \
    }

static const ls_packet samples[LS_PACKET_KINDS] = {
    {LS_PACKET_HELLO, .hello = {1, 7, "BCDFG", true, 99, "token", PARTY, {AGENDA, BYTES("road")}}},
    {LS_PACKET_BYE, .bye = {LS_PARTING_OLD_GAME, "why"}},
    {LS_PACKET_PARTY, .party = PARTY},
    {LS_PACKET_AGENDA, .proposal = {AGENDA, BYTES("road")}},
    {LS_PACKET_INPUT, .input = {1, 20, 0, 2, {{-127, 255}, {5, 0, 200, LS_BUTTON_BOOST}}}},
    {LS_PACKET_RESEND},
    {LS_PACKET_PING, .ping = {70000, 9}},
    {LS_PACKET_PHRASE, .phrase = {7, 5}},
    {LS_PACKET_LOBBY, .lobby = {"BCDFG",
                                AGENDA,
                                {"Title", "track", {"a", "b", "c"}, 1, 2, 3},
                                true,
                                600,
                                1,
                                0,
                                0,
                                {{PARTY, LS_AWAY, 150, 6, {25, 300}}}}},
    {LS_PACKET_DECLINED, .bye = {LS_PARTING_BAD_AGENDA, "why"}},
    {LS_PACKET_RACE, .race = {1, 6, 2, BYTES("replay"), BYTES("\0\0")}},
    {LS_PACKET_TICK, .tick = {{true, 300, -2}, BYTES("\x02\x11\x81")}},
    {LS_PACKET_OVER, .over = {1, 4000, 0xfedcba9876543210U, {25, 20, 16}, 900, 3}},
};

static void each_packet_is_written_and_read_as_in_the_fixture(void **state)
{
    (void)state;
    ls_buffer file = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/live-1.packets");
    ls_wire wire = {.in = ls_buffer_bytes(&file)};
    ls_buffer written = {0};
    for (int kind = 0; kind < LS_PACKET_KINDS; kind++) {
        ls_bytes kept = {0};
        ls_packet read;
        ls_wire_bytes(&wire, &kept, LS_MAX_CLIENT_PACKET);
        assert_true(ls_packet_read(kept, &read));
        assert_int_equal(read.kind, kind);
        for (int pass = 0; pass < 2; pass++) {
            ls_packet_write(pass == 0 ? &samples[kind] : &read, &written);
            assert_int_equal(written.size, kept.size);
            assert_memory_equal(written.data, kept.data, kept.size);
        }
        while (kept.size-- > 0) {
            assert_false(ls_packet_read(kept, &read));
        }
    }
    ls_buffer_free(&written);
    ls_buffer_free(&file);
}

static void a_closed_tick_holds_only_what_changed_and_a_hash_each_second(void **state)
{
    (void)state;
    const ls_closed last = {{{0, LS_FULL_PEDAL}}};
    ls_closed closed = {{{0, LS_FULL_PEDAL}, {-LS_FULL_LOCK}}, {false, true}, 5};
    ls_buffer bytes = {0};
    ls_wire_closed(&(ls_wire){.out = &bytes}, 1, &last, &closed);
    ls_wire_closed(&(ls_wire){.out = &bytes}, LS_HASHED_TICKS, &closed, &closed);
    assert_int_equal(bytes.size, 12);
    assert_memory_equal(bytes.data, "\x02\x11\x81\0\x05\0\0\0\0\0\0\0", bytes.size);
    ls_buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_packet_is_written_and_read_as_in_the_fixture),
        cmocka_unit_test(a_closed_tick_holds_only_what_changed_and_a_hash_each_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
