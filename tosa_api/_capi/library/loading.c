/* The library's one way in: the package's table of functions, loaded on first use. */
#include "library.h"

#include <pthread.h>

#include "tosa_api/_generated/include/tosa_api_types.h"

/* Sets `capsule`, or else `reason`. The interpreter may know nothing of the folder in which we are
 * installed, or may know of another copy of the package. */
static const char IMPORT[] =
    "import sys\n"
    "try:\n"
    "    import importlib.util, os, site\n"
    "    package = os.path.abspath(os.fsdecode(folder) + '/../..')\n"
    "    found = importlib.util.find_spec('tosa_api')\n"
    "    if not (found and found.origin):\n"
    "        site.addsitedir(os.path.dirname(package))\n"
    "    elif 'tosa_api' not in sys.modules:\n"
    "        if os.path.realpath(os.path.dirname(found.origin)) != package:\n"
    "            sys.path.insert(0, os.path.dirname(package))\n"
    "    from tosa_api.capi import _C_API as capsule\n"
    "except BaseException as error:\n"
    "    reason = f'{sys.executable} cannot import it: {type(error).__name__}: {error}'\n"
    "    reason = reason.encode(errors='replace')\n";

static pthread_once_t once = PTHREAD_ONCE_INIT;
static bool has_interpreter;
/* Of these two, one is set, once. A failure is final: neither Python nor NumPy can start twice. */
static const tosa_api_table_t *table;
static const Failure *failure;

static void provide_once(void)
{
    static Failure own;
    has_interpreter = provide_interpreter(&own);
    if (!has_interpreter)
        failure = &own;
}

static bool is_settled(void)
{
    return __atomic_load_n(&table, __ATOMIC_ACQUIRE) || __atomic_load_n(&failure, __ATOMIC_ACQUIRE);
}

/* Only the first call has an effect. Without a table, `reason` says why there is none. */
static void settle(const tosa_api_table_t *found, const char *reason)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    static Failure own;
    pthread_mutex_lock(&mutex);
    if (!is_settled() && found) {
        __atomic_store_n(&table, found, __ATOMIC_RELEASE);
    } else if (!is_settled()) {
        failed(&own, "%s", reason);
        __atomic_store_n(&failure, &own, __ATOMIC_RELEASE);
    }
    pthread_mutex_unlock(&mutex);
}

/* Threads that come together each import the package, and the first to finish keeps its result.
 * A lock around the import, which lets go of the GIL, would deadlock with a caller that has it. */
static void import_package(void)
{
    PyObject *names = python.PyDict_New(), *folder = python.PyBytes_FromString(own_folder());
    PyObject *capsule = NULL, *reason = NULL;
    if (names && folder && !python.PyDict_SetItemString(names, "folder", folder)) {
        python.Py_DecRef(python.PyRun_StringFlags(IMPORT, Py_file_input, names, names, NULL));
        python.PyErr_Clear();
        capsule = python.PyDict_GetItemString(names, "capsule");
        reason = python.PyDict_GetItemString(names, "reason");
    }
    const tosa_api_table_t *found =
        capsule ? python.PyCapsule_GetPointer(capsule, "tosa_api.capi._C_API") : NULL;
    settle(found, reason ? python.PyBytes_AsString(reason) : "Python cannot import it");
    python.PyErr_Clear();
    python.Py_DecRef(folder);
    python.Py_DecRef(names);
}

const tosa_api_table_t *tosa_library_table(size_t size, tosa_context_t *context)
{
    pthread_once(&once, provide_once);
    if (has_interpreter && !python.Py_IsInitialized())
        return tosa_not_loaded(context, "the program has finalised Python");
    if (!is_settled()) {
        PyGILState_STATE state = python.PyGILState_Ensure();
        import_package();
        python.PyGILState_Release(state);
    }
    if (failure)
        return tosa_not_loaded(context, failure->text);
    if (table->version != TOSA_API_VERSION || table->struct_size < size)
        return tosa_not_loaded(context, "the installed tosa_api is older than its header was");
    return table;
}
