/* A free-threaded Python orders threads in ways that the thread sanitizer cannot see, since the
 * interpreter is not instrumented. Every file of the sanitized build includes this first. */
#if __has_include(<Python.h>)
#include <Python.h>
#include <sanitizer/tsan_interface.h>

static inline void visible_begin(PyCriticalSection *section, PyObject *object)
{
    PyCriticalSection_Begin(section, object);
    __tsan_acquire(&object->ob_mutex);
}

static inline void visible_end(PyCriticalSection *section)
{
    if (section->_cs_mutex) /* NULL inside a section on the same object */
        __tsan_release(section->_cs_mutex);
    PyCriticalSection_End(section);
}

#define PyCriticalSection_Begin visible_begin
#define PyCriticalSection_End visible_end

/* Reference counts are invisible, so freeing an object that another thread has used would look
 * like a race, as would reusing its memory. The package's objects and arrays are never freed. */
static int keep_for_ever(PyObject *object, PyRefTracerEvent event, void *unused)
{
    const char *type = Py_TYPE(object)->tp_name;
    if (event == PyRefTracer_CREATE && (!strncmp(type, "tosa_api.", 9) || !strcmp(type, "numpy.ndarray")))
        Py_INCREF(object);
    return 0;
}

#define PyModuleDef_Init(definition) \
    (PyRefTracer_SetTracer(keep_for_ever, NULL), PyModuleDef_Init(definition))
#endif
