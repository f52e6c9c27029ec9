/* Finds the Python that this library was installed for, and asks it where its libpython is. */
#include "library.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

#define ADVICE "set TOSA_API_PYTHON to the Python " PYTHON_VERSION " in which tosa_api is installed"

static char folder[PATH_MAX];

bool failed(Failure *failure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->text, sizeof failure->text, format, arguments);
    va_end(arguments);
    return false;
}

/* Runs when the library is loaded: its path may be relative, and the program may later change its
 * working directory. */
__attribute__((constructor)) static void remember_folder(void)
{
    Dl_info self;
    if (dladdr(folder, &self) && realpath(self.dli_fname, folder))
        *strrchr(folder, '/') = '\0';
    else
        folder[0] = '\0';
}

const char *own_folder(void)
{
    return folder;
}

static bool join(char path[PATH_MAX], const char *parent, const char *name)
{
    return snprintf(path, PATH_MAX, "%s/%s", parent, name) < PATH_MAX;
}

/* A build in the source tree leaves its interpreter's path beside the library. */
static bool built_for(char executable[PATH_MAX])
{
    char path[PATH_MAX];
    FILE *file = join(path, folder, "built-for") ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    executable[fread(executable, 1, PATH_MAX - 1, file)] = '\0';
    fclose(file);
    return true;
}

/* In a virtual environment, as in any other prefix, the library is in
 * PREFIX/lib/pythonX.Y/site-packages/tosa_api/_capi/library. */
static bool of_the_prefix(char executable[PATH_MAX])
{
    static const char layout[] = "/python" PYTHON_VERSION "/site-packages/tosa_api/_capi/library";
    char prefix[PATH_MAX];
    size_t length = strlen(folder), below = strlen(layout);
    if (length < below || strcmp(folder + length - below, layout))
        return false;
    strcpy(prefix, folder);
    prefix[length - below] = '\0';
    char *lib = strrchr(prefix, '/');
    if (!lib)
        return false;
    *lib = '\0';
    /* A free-threaded virtual environment may have only the name without "t". */
    return (join(executable, prefix, "bin/python" PYTHON_VERSION) && !access(executable, X_OK))
        || (join(executable, prefix, "bin/python" PYTHON_RELEASE) && !access(executable, X_OK));
}

static void choose_executable(char executable[PATH_MAX])
{
    const char *named = getenv("TOSA_API_PYTHON");
    if (named && *named)
        snprintf(executable, PATH_MAX, "%s", named);
    else if (!built_for(executable) && !of_the_prefix(executable))
        strcpy(executable, "python" PYTHON_VERSION); /* on the PATH, as after pip install --user */
}

/* Runs a command, and keeps the start of what it prints. Returns 0 or an errno. */
static int capture(char *const command[], char *output, size_t room)
{
    int ends[2];
    pid_t child;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC))
        return errno;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    int error = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    size_t length = 0;
    while (!error && length < room - 1) {
        ssize_t count = read(ends[0], output + length, room - 1 - length);
        if (count > 0)
            length += count;
        else if (count == 0 || errno != EINTR)
            break;
    }
    output[length] = '\0';
    close(ends[0]);
    /* Only the output counts: a program that reaps its own children takes the exit code. */
    while (!error && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
    }
    return error;
}

/* Copies the value of the line `key=value`. Other lines may be a site's own warnings. */
static bool answer(const char *output, const char *key, char value[PATH_MAX])
{
    const char *start = strstr(output, key);
    if (!start)
        return false;
    start += strlen(key);
    return snprintf(value, PATH_MAX, "%.*s", (int)strcspn(start, "\n"), start) < PATH_MAX;
}

bool locate_python(Installation *found, Failure *failure)
{
    static char executable[PATH_MAX], script[PATH_MAX], output[4 * PATH_MAX];
    if (!join(script, folder, "describe_python.py") || access(script, R_OK))
        return failed(failure, "libtosa_api.so in '%s' is apart from its package; use it where "
                               "`tosa-api config --library` says, or through a symbolic link", folder);
    choose_executable(executable);
    int error = capture((char *[]){executable, "-I", script, PYTHON_VERSION, NULL}, output,
                        sizeof output);
    if (error)
        return failed(failure, "cannot run %s: %s; " ADVICE, executable, strerror(error));
    if (answer(output, "\nexecutable=", found->executable)
        && answer(output, "\nlibpython=", found->libpython))
        return true;
    if (answer(output, "\nproblem=", script))
        return failed(failure, "%s %s", executable, script);
    return failed(failure, "%s does not start as Python; " ADVICE ". It said: %s", executable,
                  *output ? output : "nothing");
}
