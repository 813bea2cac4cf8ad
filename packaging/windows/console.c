// nimlab.exe, the command line of the Windows download.
//
// A Windows program either always gets a console or is never waited for by a shell. "Nim Lab.exe" is of the second
// kind, so this one runs it with the same arguments and streams, waits, and passes on its exit status.

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, BAD_INPUT = 2 };
static const wchar_t PROGRAM[] = L"Nim Lab.exe";

// The program shares the console, so it gets Ctrl+C too, and its status is the one to report.
static BOOL WINAPI keep_waiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// Ending this process then ends the program, but not a browser that the program has opened.
static void tie_to_this_process(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job && SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits)) {
        AssignProcessToJobObject(job, process);
    }
}

static HANDLE inheritable(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

int wmain(int count, wchar_t **arguments) {
    (void)arguments;
    static wchar_t path[LONGEST_PATH + ARRAYSIZE(PROGRAM)];
    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    wchar_t *slash = wcsrchr(path, L'\\');
    wcscpy(slash ? slash + 1 : path, PROGRAM);

    // After a double click on this file, its console should not stay behind the window.
    DWORD sharing[2];
    BOOL clicked = count == 1 && GetConsoleProcessList(sharing, ARRAYSIZE(sharing)) == 1;
    STARTUPINFOW start = {.cb = sizeof start};
    if (clicked) {
        FreeConsole();
    } else {
        start.dwFlags = STARTF_USESTDHANDLES;
        start.hStdInput = inheritable(STD_INPUT_HANDLE);
        start.hStdOutput = inheritable(STD_OUTPUT_HANDLE);
        start.hStdError = inheritable(STD_ERROR_HANDLE);
    }

    PROCESS_INFORMATION child;
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, !clicked, CREATE_SUSPENDED, NULL, NULL, &start, &child)) {
        char text[160];
        snprintf(text, sizeof text, "\"%ls\" can't be started (error %lu). Extract the whole zip into one folder.",
                 PROGRAM, GetLastError());
        if (clicked) {
            MessageBoxA(NULL, text, "Nim Lab", MB_ICONERROR);
        } else {
            fprintf(stderr, "nimlab: %s\n", text);
        }
        return BAD_INPUT;
    }
    tie_to_this_process(child.hProcess);
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    ResumeThread(child.hThread);

    DWORD status = BAD_INPUT;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
