/* The id of every menu row, by which a screen, a test or a host knows it in any language. */
#ifndef LS_SCREENS_ROWS_H
#define LS_SCREENS_ROWS_H

enum {
    /* The main menu. The first seven are in the order of the setting that remembers them. */
    LS_ROW_ARCADE,
    LS_ROW_TRIAL,
    LS_ROW_RACE,
    LS_ROW_CLASSIC,
    LS_ROW_TRIP,
    LS_ROW_JOURNEY,
    LS_ROW_CAREER,
    LS_ROW_TRACKS,
    LS_ROW_OWN_COURSES,
    LS_ROW_QUICK_DRIVE,
    LS_ROW_PAST_RUNS,
    LS_ROW_REPLAYS,
    LS_ROW_RECORDS,
    LS_ROW_OPTIONS,
    LS_ROW_QUIT,
    LS_ROW_SCHOOL,
    LS_ROW_ONLINE,
    LS_ROW_WORKSHOP,

    /* The garage: first the road, and then the car. */
    LS_ROW_DRIVE,
    LS_ROW_SEED,
    LS_ROW_MODE,
    LS_ROW_COURSE,
    LS_ROW_STAGE,
    LS_ROW_ROUTE,
    LS_ROW_GHOST,
    LS_ROW_MIRROR,
    LS_ROW_HANDLING,
    LS_ROW_CAR,
    LS_ROW_COLOUR,
    LS_ROW_GEARS,
    LS_ROW_RADIO,
    LS_ROW_DIFFICULTY,
    LS_ROW_RIVALS,
    LS_ROW_PLAYERS,

    /* The career. */
    LS_ROW_TROPHIES,
    LS_ROW_OWN_CUPS,
    LS_ROW_SEATS,

    /* During a run or a replay, and after it. */
    LS_ROW_RESUME,
    LS_ROW_RETRY,
    LS_ROW_END_RUN,
    LS_ROW_MAIN_MENU,
    LS_ROW_CONTINUE,
    LS_ROW_WATCH,
    LS_ROW_RESTART,
    LS_ROW_RACE_GHOST,
    LS_ROW_LEAVE,
    LS_ROW_KEEP,

    /* The replays, and the theatre. */
    LS_ROW_FILTER,
    LS_ROW_SORT,
    LS_ROW_KEEP_REPLAY,
    LS_ROW_DELETE,
    LS_ROW_CHALLENGE,
    LS_ROW_CAMERA,
    LS_ROW_FOLLOW,
    LS_ROW_INPUTS,
    LS_ROW_PHOTO,

    /* The options. */
    LS_ROW_NAME,
    LS_ROW_LANGUAGE,
    LS_ROW_PROFILE,
    LS_ROW_BINDINGS,
    LS_ROW_SCHEME,
    LS_ROW_RESET,

    LS_ROW_ERRAND = 100, /* plus an ls_errand_kind */
    LS_ROW_ITEM = 1000,  /* plus the number of a page, a setting, an action, a slot or a replay */

    /* Online. */
    LS_ROW_ADDRESS = 200,
    LS_ROW_JOIN_CLUB,
    LS_ROW_INVITE,
    LS_ROW_MOVE_CODE,
    LS_ROW_BOARDS,
    LS_ROW_DAILY,
    LS_ROW_CONTESTS,
    LS_ROW_SEASON,
    LS_ROW_CLUB_TRACKS,
    LS_ROW_ACCOUNT,
    LS_ROW_RENAME_PLAYER,
    LS_ROW_SEND_RUNS,
    LS_ROW_DELETE_PLAYER,
    LS_ROW_FOLLOW_RACER,
    LS_ROW_REPORT,
    LS_ROW_SEARCH,
    LS_ROW_LIKE,
    LS_ROW_KEEP_TRACK,
    LS_ROW_WITHDRAW,
    LS_ROW_PUBLISH,
    LS_ROW_TAB, /* plus its number */
    /* The workshop. The editor's four that only look about stand together. */
    LS_ROW_DRAW = 400,
    LS_ROW_ADD,
    LS_ROW_CHANGE,
    LS_ROW_SCENERY,
    LS_ROW_PLACE,
    LS_ROW_REMOVE,
    LS_ROW_UNDO,
    LS_ROW_REDO,
    LS_ROW_DETAILS,
    LS_ROW_SHARE,
    LS_ROW_COPY,
    LS_ROW_PASTE,
    LS_ROW_ZOOM_IN,
    LS_ROW_ZOOM_OUT,
    LS_ROW_FIT,
    LS_ROW_WARNINGS,
    LS_ROW_FORK,
    LS_ROW_CHECKPOINT,
    LS_ROW_SELECTED,
    LS_ROW_AS_TEXT,
    LS_ROW_FAIR_TIMES,
    LS_ROW_DELETE_ROAD,
    LS_ROW_COPY_LINK,
    LS_ROW_SAVE_BUNDLE,
};

#endif
