#include "host/system.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Windows counts time in tenths of a microsecond from 1601. */
#define TICKS_A_SECOND 10000000
#define SECONDS_BEFORE_1970 11644473600

typedef struct wide {
    wchar_t text[LS_PATH_SIZE + 2];
} wide;

static wide widen(const char *text)
{
    wide result;
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, result.text, LS_PATH_SIZE) == 0) {
        result.text[0] = L'\0';
    }
    return result;
}

static bool narrow(const wchar_t *text, char path[LS_PATH_SIZE])
{
    if (WideCharToMultiByte(CP_UTF8, 0, text, -1, path, LS_PATH_SIZE, NULL, NULL) == 0) {
        errno = ENAMETOOLONG;
        return false;
    }
    for (char *slash = strchr(path, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

static bool fail(void)
{
    const DWORD code = GetLastError();
    const bool missing = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND;
    errno = missing ? ENOENT : EACCES;
    return false;
}

static HANDLE look_at(const char *path)
{
    const wide name = widen(path);
    return CreateFileW(name.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static int64_t join_halves(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

bool system_facts(const char *path, file_facts *facts)
{
    HANDLE file = look_at(path);
    BY_HANDLE_FILE_INFORMATION status;
    if (file == INVALID_HANDLE_VALUE) {
        return fail();
    }
    *facts = (file_facts){0};
    if (GetFileInformationByHandle(file, &status)) {
        const int64_t size = join_halves(status.nFileSizeHigh, status.nFileSizeLow);
        const int64_t written = join_halves(status.ftLastWriteTime.dwHighDateTime,
                                            status.ftLastWriteTime.dwLowDateTime);
        const bool is_folder = (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        const ls_hash identity = ls_hash_whole(LS_HASH_START, status.nFileIndexLow);
        *facts = (file_facts){!is_folder, is_folder, (uint64_t)size,
                              (time_t)(written / TICKS_A_SECOND - SECONDS_BEFORE_1970),
                              ls_hash_whole(ls_hash_whole(identity, size), written)};
    }
    CloseHandle(file);
    return true;
}

bool system_real_path(const char *path, char real[LS_PATH_SIZE])
{
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE) {
        return fail();
    }
    wide resolved;
    const DWORD length = GetFinalPathNameByHandleW(file, resolved.text, LS_PATH_SIZE, 0);
    CloseHandle(file);
    errno = ENAMETOOLONG;
    return length > 0 && length < LS_PATH_SIZE && narrow(resolved.text, real);
}

bool system_list(const char *folder, void (*handler)(void *argument, const char *name),
                 void *argument)
{
    wide pattern = widen(folder);
    if (pattern.text[0] == L'\0') {
        errno = ENOENT;
        return false;
    }
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wcscat(pattern.text, L"\\*"), &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return fail();
    }
    do {
        char name[LS_PATH_SIZE];
        if (narrow(entry.cFileName, name) && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            handler(argument, name);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

FILE *system_open(const char *path, const char *mode)
{
    const wide name = widen(path);
    const wide how = widen(mode);
    return _wfopen(name.text, how.text);
}

bool system_make_folder(const char *path)
{
    const wide name = widen(path);
    return _wmkdir(name.text) == 0 || errno == EEXIST;
}

bool system_flush(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool system_replace(const char *from, const char *to)
{
    const wide old_name = widen(from);
    const wide new_name = widen(to);
    return MoveFileExW(old_name.text, new_name.text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           fail();
}

void system_remove(const char *path)
{
    const wide name = widen(path);
    DeleteFileW(name.text);
}

bool system_lock(FILE *file)
{
    OVERLAPPED start = {0};
    return LockFileEx((HANDLE)_get_osfhandle(_fileno(file)), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
                      &start) ||
           fail();
}

/* A program is handed one line. No name of a file can hold a quote, so quotes keep each whole. */
static wide command_line(const char *const *arguments)
{
    ls_buffer line = {0};
    for (; *arguments != NULL; arguments++) {
        ls_buffer_print(&line, "\"%s\" ", *arguments);
    }
    const wide result = widen(line.failed ? "" : (const char *)line.data);
    ls_buffer_free(&line);
    return result;
}

bool system_start(const char *const *arguments, system_child *child)
{
    int ends[2];
    if (_pipe(ends, 0, _O_BINARY | _O_NOINHERIT) != 0) {
        return false;
    }
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = (HANDLE)_get_osfhandle(ends[0]),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    wide line = command_line(arguments);
    PROCESS_INFORMATION made;
    const bool started =
        CreateProcessW(NULL, line.text, NULL, NULL, TRUE, 0, NULL, NULL, &start, &made) || fail();
    _close(ends[0]);
    if (!started) {
        _close(ends[1]);
        return false;
    }
    CloseHandle(made.hThread);
    *child = (system_child){_fdopen(ends[1], "wb"), (intptr_t)made.hProcess};
    return child->input != NULL;
}

bool system_wait(system_child *child)
{
    const bool fed = fclose(child->input) == 0;
    DWORD status = 1;
    WaitForSingleObject((HANDLE)child->process, INFINITE);
    GetExitCodeProcess((HANDLE)child->process, &status);
    CloseHandle((HANDLE)child->process);
    return fed && status == 0;
}

bool system_is_terminal(FILE *stream)
{
    return _isatty(_fileno(stream));
}

static bool is_absolute(const wchar_t *path)
{
    return path[0] == L'/' || path[0] == L'\\' || (path[0] != L'\0' && path[1] == L':');
}

bool system_data_folder(char path[LS_PATH_SIZE])
{
    const wchar_t *data = _wgetenv(L"XDG_DATA_HOME");
    /* The XDG specification says to ignore a relative path. */
    if (data == NULL || !is_absolute(data)) {
        data = _wgetenv(L"APPDATA");
    }
    errno = ENOENT;
    return data != NULL && narrow(data, path);
}

/* Windows has none of these signals, and does not reuse its standard streams. */
void system_prepare_process(void)
{
}

/* Its heap does so unasked. */
void system_give_back_large_blocks(void)
{
}

void system_end_on_hangup(void)
{
}

/* Nothing on Windows prints of its own accord. */
int system_hush(void)
{
    return -1;
}

void system_end_hush(int hush)
{
    (void)hush;
}

#endif
