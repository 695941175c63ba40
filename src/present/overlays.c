#include "present/overlays.h"

#include "base/unicode.h"

#include <string.h>

#define MESSAGE_WIDTH 1200.0
#define GRAPH_SECONDS (2.0 / 60) /* the height of the frame graph */

/* A fault is worded to follow a file's name. One that stands alone gets a capital, which the name
 * of a file or an address must not. */
static ls_phrase as_sentence(const char *text)
{
    const char *colon = strchr(text, ':');
    const size_t subject = colon ? (size_t)(colon - text) : strcspn(text, " ");
    if (!text[0] || strcspn(text, "./=") <= subject) {
        return ls_say(NULL, "%s", text);
    }
    ls_bytes rest = ls_bytes_of_text(text);
    const int32_t first = ls_take_letter(&rest);
    return first < 0 ? ls_say(NULL, "%s", text)
                     : ls_say(NULL, "%s%s", ls_letter_of(ls_capital_of(first)).text,
                              (const char *)rest.data);
}

static void draw_message(const ls_ui *ui, const char *english, bool is_fault, bool low)
{
    const ls_phrase retold = as_sentence(ls_retell(ui->language, english).text);
    const char *text = retold.text;
    const ls_colour edge = is_fault ? LS_CORAL : LS_TURQUOISE;
    const ls_type type = {
        LS_TEXT_SMALL + 2,
        .width = ls_min(MESSAGE_WIDTH, ui->width - (ui->shape == LS_ROOMY ? 240 : 170)),
        .as_typed = true};
    ls_ui unseen = *ui;
    unseen.opacity = 0;
    const double height = ls_ui_paragraph(&unseen, 0, 0, type, text) + 32;
    const double width = ls_ui_text_width(ui, type, text) + 140;
    const double y =
        low ? ls_max(ui->height - (ui->shape == LS_ROOMY ? 150 : 24) - height, 10) : 220;
    const ls_box box = {(ui->width - width) / 2, y, width, height};
    ls_ui_fill(ui, (ls_box){box.x - 3, y - 3, width + 6, height + 6}, edge, edge);
    ls_ui_fill(ui, box, LS_NAVY, LS_NAVY);
    ls_ui_fill(ui, (ls_box){box.x, y, 70, height}, edge, edge);
    ls_ui_text(ui, box.x + 33, y + height / 2,
               (ls_type){40, LS_NAVY, LS_ALIGN_CENTRE, .as_typed = true}, "%s",
               is_fault ? "!" : "i");
    ls_ui_paragraph(ui, box.x + 100, y + 16, type, text);
}

void ls_fault_draw(const ls_ui *ui, const char *text)
{
    draw_message(ui, text, true, false);
}

void ls_notices_draw(const ls_notices *notices, const ls_ui *ui, bool low)
{
    if (notices->count > 0) {
        const ls_ui card =
            ls_ui_arriving(ui, ls_presence(notices->age, ls_notices_life(notices)), 0, -40);
        draw_message(&card, notices->list[0].text, notices->list[0].is_fault, low);
    }
}

void ls_frame_log_add(ls_frame_log *log, const ls_frame_time *time)
{
    log->frames[log->next] = *time;
    log->next = (log->next + 1) % LS_LOGGED_FRAMES;
    log->count += log->count < LS_LOGGED_FRAMES;
}

void ls_frame_log_draw(const ls_frame_log *log, const ls_ui *ui, const char *kernel)
{
    const double bar = 3;
    const double height = 70;
    const ls_ui panel =
        ls_ui_moved(ui, ui->width - LS_MARGIN - bar * LS_LOGGED_FRAMES - 32, ui->height * 0.36);
    ls_ui_fill(&panel, (ls_box){0, 0, bar * LS_LOGGED_FRAMES + 32, 210}, LS_GLASS, LS_GLASS);

    ls_frame_time total = {0};
    double worst = 0;
    for (int index = 0; index < log->count; index++) {
        const int oldest = log->next - log->count + LS_LOGGED_FRAMES;
        const ls_frame_time *frame = &log->frames[(oldest + index) % LS_LOGGED_FRAMES];
        const double whole = ls_share(frame->seconds, 0, GRAPH_SECONDS) * height;
        const double work = ls_share(frame->work_seconds, 0, GRAPH_SECONDS) * height;
        ls_ui_fill(&panel, (ls_box){16 + index * bar, 196 - whole, bar, whole}, LS_FAINT, LS_FAINT);
        ls_ui_fill(&panel, (ls_box){16 + index * bar, 196 - work, bar, work}, LS_TURQUOISE,
                   LS_TURQUOISE);
        total.seconds += frame->seconds;
        total.work_seconds += frame->work_seconds;
        total.present_seconds += frame->present_seconds;
        worst = ls_max(worst, frame->seconds);
    }
    const double to_mean_ms = 1000 / ls_max(log->count, 1);
    const ls_type type = {LS_TEXT_SMALL, .width = bar * LS_LOGGED_FRAMES, .as_typed = true};
    ls_ui_text(&panel, 16, 28, type, "%s",
               LS_SAY(ui, "%.0f fps, worst %.1f ms",
                      total.seconds > 0 ? log->count / total.seconds : 0, worst * 1000));
    ls_ui_text(&panel, 16, 64, type, "%s",
               LS_SAY(ui, "draw %.1f, show %.1f ms", total.work_seconds * to_mean_ms,
                      total.present_seconds * to_mean_ms));
    ls_ui_text(&panel, 16, 100, type, "%dx%d, %s", ui->list->width, ui->list->height, kernel);
}
