/* Gives the process a Python interpreter, unless it has one. */
#include "library.h"

#include <dlfcn.h>
#include <signal.h>

Python python;

/* Extension modules link no libpython, so its symbols must be global. A plug-in that was opened
 * with RTLD_LOCAL may have brought it in without that. */
static void make_global(void *symbol)
{
    Dl_info owner;
    if (dladdr(symbol, &owner))
        dlopen(owner.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
}

static bool bind_functions(Failure *failure)
{
    const char *(*version)(void) = dlsym(RTLD_DEFAULT, "Py_GetVersion");
    const char *text = version ? version() : "0.0";
    char found[32];
    int major = 0, minor = 0;
    sscanf(text, "%d.%d", &major, &minor);
    snprintf(found, sizeof found, "%d.%d%s", major, minor, strstr(text, "free-threading") ? "t" : "");
    if (strcmp(found, PYTHON_VERSION))
        return failed(failure, "the process holds Python %s, but this tosa_api was built for "
                               "Python " PYTHON_VERSION, version ? found : "unknown");
    make_global(version);
#define BIND(name)                                   \
    if (!(python.name = dlsym(RTLD_DEFAULT, #name))) \
        return failed(failure, "the process holds a Python without " #name);
    PYTHON_FUNCTIONS(BIND)
#undef BIND
    return true;
}

/* The isolated settings leave the locale, signals and C's streams alone, and ignore PYTHONHOME and
 * PYTHONPATH, which a simulator may have set for a Python of its own. The executable's path leads
 * Python to its standard library and its virtual environment. */
static PyStatus initialize(const char *executable)
{
    PyPreConfig early;
    PyConfig config;
    python.PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    PyStatus status = python.Py_PreInitialize(&early);
    if (python.PyStatus_Exception(status))
        return status;
    python.PyConfig_InitIsolatedConfig(&config);
    config.isolated = 0; /* or the next line would have no effect */
    config.user_site_directory = 1;
    status = python.PyConfig_SetBytesString(&config, &config.program_name, executable);
    if (!python.PyStatus_Exception(status))
        status = python.Py_InitializeFromConfig(&config);
    python.PyConfig_Clear(&config);
    return status;
}

/* Whatever the settings, the first import of Python's signal module takes SIGINT if the program
 * has left it at its default. So import it now, and give SIGINT back. */
static void leave_interrupts_to_the_program(const struct sigaction *before)
{
    PyObject *names = python.PyDict_New();
    if (names)
        python.Py_DecRef(python.PyRun_StringFlags("import _signal", Py_file_input, names, names, NULL));
    python.PyErr_Clear();
    python.Py_DecRef(names);
    if (before->sa_handler == SIG_DFL)
        sigaction(SIGINT, before, NULL);
}

static bool start(const char *executable, Failure *failure)
{
    struct sigaction interrupts;
    sigaction(SIGINT, NULL, &interrupts);
    PyStatus status = initialize(executable);
    if (python.PyStatus_Exception(status))
        return failed(failure, "%s cannot be started in this process: %s", executable,
                      status.err_msg ? status.err_msg : "it asked to exit");
    leave_interrupts_to_the_program(&interrupts);
    python.PyEval_SaveThread();
    return true;
}

bool provide_interpreter(Failure *failure)
{
    static Installation found;
    bool is_present = dlsym(RTLD_DEFAULT, "Py_GetVersion");
    if (is_present && !bind_functions(failure))
        return false;
    if (is_present && python.Py_IsInitialized())
        return true;
    if (!locate_python(&found, failure))
        return false;
    if (!is_present && !dlopen(found.libpython, RTLD_NOW | RTLD_GLOBAL))
        return failed(failure, "cannot load Python: %s", dlerror());
    if (!bind_functions(failure))
        return false;
    /* Another plug-in may have started that same libpython, opened with RTLD_LOCAL. */
    return python.Py_IsInitialized() || start(found.executable, failure);
}
