/* What the files of libtosa_api share. Include it first, as Python.h asks.
 *
 * The library is compiled against Python's headers, but links no libpython: it calls Python only
 * through `python`. */
#ifndef TOSA_LIBRARY_H
#define TOSA_LIBRARY_H

#include <Python.h>

#include <limits.h>
#include <stdbool.h>

#define PYTHON_RELEASE Py_STRINGIFY(PY_MAJOR_VERSION) "." Py_STRINGIFY(PY_MINOR_VERSION)

/* A free-threaded Python has another ABI, and "t" after the release in the names of its files. */
#ifdef Py_GIL_DISABLED
#define PYTHON_VERSION PYTHON_RELEASE "t"
#else
#define PYTHON_VERSION PYTHON_RELEASE
#endif

#define PYTHON_FUNCTIONS(X)                                                                   \
    X(Py_IsInitialized) X(PyPreConfig_InitIsolatedConfig) X(Py_PreInitialize)                 \
    X(PyConfig_InitIsolatedConfig) X(PyConfig_SetBytesString) X(PyConfig_Clear)               \
    X(Py_InitializeFromConfig) X(PyStatus_Exception) X(PyEval_SaveThread) X(PyGILState_Ensure) \
    X(PyGILState_Release) X(PyRun_StringFlags) X(PyDict_New) X(PyDict_GetItemString)          \
    X(PyDict_SetItemString) X(PyBytes_FromString) X(PyBytes_AsString) X(PyCapsule_GetPointer) \
    X(PyErr_Clear) X(Py_DecRef)

typedef struct {
#define MEMBER(name) __typeof__(name) *name;
    PYTHON_FUNCTIONS(MEMBER)
#undef MEMBER
} Python;

/* Why Python or the package could not be loaded. */
typedef struct {
    char text[1000];
} Failure;

typedef struct {
    char executable[PATH_MAX], libpython[PATH_MAX];
} Installation;

extern Python python;

/* Writes the failure, and returns false. */
__attribute__((format(printf, 2, 3))) bool failed(Failure *failure, const char *format, ...);

/* The folder that holds this library, as an absolute path; empty if that cannot be told. */
const char *own_folder(void);

/* Finds the Python that this library was installed for. */
bool locate_python(Installation *found, Failure *failure);

/* Fills `python`, and starts an interpreter unless the process has one. Call it only once. It
 * never waits for the GIL. */
bool provide_interpreter(Failure *failure);

#endif
