/* What a host lends so that bundles and files can come and go. Zeroed, it can do none of it. */
#ifndef LS_SHARE_COURIER_H
#define LS_SHARE_COURIER_H

#include "share/bundle.h"

typedef struct ls_courier {
    /* ls_bundle_gather, with the folder that the course was loaded from. */
    bool (*gather)(ls_bundle *bundle, const ls_course *course, ls_error *error);

    bool (*zip)(ls_bytes pack, ls_buffer *zip, ls_error *error);
    bool (*unzip)(const char *name, ls_bytes zip, ls_bundle *bundle, ls_error *error);

    /* NULL where images cannot be decoded at once. Their faults then show once they are kept. */
    ls_png_decoder *decode_png;

    /* Hands the player a file, and says where it is; or leaves `path` empty for a download. */
    bool (*save)(const char *name, ls_bytes bytes, char path[LS_PATH_SIZE], ls_error *error);
} ls_courier;

#endif
