/* Files that are linked into the server. */
#ifndef SERVER_ASSETS_H
#define SERVER_ASSETS_H

#include "base/bytes.h"

ls_bytes asset_description(void);
ls_bytes asset_style(void);
ls_bytes asset_logo(void);
ls_bytes asset_icon(void);

#endif
