/* Opens libtosa_api as a simulator would, adds from several threads at once, and says what else of
 * the process has changed. With -DEMBEDS, it has an interpreter first, and keeps the GIL. */
#ifdef EMBEDS
#include <Python.h>
#endif
#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "tosa_api.h"

enum { THREADS = 4 };

static __typeof__(tosa_run_add) *run_add;
static __typeof__(tosa_session_open) *session_open;

static void *add(void *line)
{
    int32_t values[] = {1, 20}, sums[2];
    int64_t shape[] = {2};
    tosa_tensor_t x = tosa_tensor(TOSA_INT32, 1, shape, values, sizeof values);
    tosa_tensor_t y = tosa_tensor(TOSA_INT32, 1, shape, sums, sizeof sums);
    tosa_context_t context = tosa_context();
    int status = run_add(&x, &x, NULL, &y, &context);
    if (status)
        sprintf(line, "%d %d %s: %s", status, context.error, context.rule, context.message);
    else
        sprintf(line, "%d %d", sums[0], sums[1]);
    return NULL;
}

static void on_signal(int number)
{
    (void)number;
}

int main(int argc, char **argv)
{
    static struct sigaction before[NSIG], after;
    static char lines[THREADS + 1][2048];
    pthread_t threads[THREADS];
#ifdef EMBEDS
    Py_Initialize();
#endif
    signal(SIGTERM, on_signal);
    signal(SIGCHLD, SIG_IGN);
    for (int number = 1; number < 32; number++)
        sigaction(number, NULL, &before[number]);
    char *locale = strdup(setlocale(LC_ALL, NULL));

    void *library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
    if (!library || chdir("/"))
        return puts(dlerror()), 1;
    run_add = dlsym(library, "tosa_run_add");
    session_open = dlsym(library, "tosa_session_open");
    for (int t = 0; t < THREADS; t++)
        pthread_create(&threads[t], NULL, add, lines[t]);
#ifdef EMBEDS
    usleep(20000); /* the others are now waiting for the GIL */
    add(lines[THREADS]);
    PyThreadState *state = PyEval_SaveThread();
#endif
    for (int t = 0; t < THREADS; t++)
        pthread_join(threads[t], NULL);
    add(lines[THREADS]); /* whichever thread started Python has ended */
    for (int t = 0; t <= THREADS; t++)
        puts(lines[t]);

    tosa_session_t *session;
    tosa_context_t context = tosa_context();
    if (argc > 2 && session_open(argv[2], NULL, &session, &context))
        puts(context.message);
    for (int number = 1; number < 32; number++)
        if (!sigaction(number, NULL, &after) && after.sa_handler != before[number].sa_handler)
            printf("the handler of signal %d has changed\n", number);
    if (strcmp(locale, setlocale(LC_ALL, NULL)))
        puts("the locale has changed");
#ifdef EMBEDS
    PyEval_RestoreThread(state);
    Py_FinalizeEx();
    puts((add(lines[0]), lines[0]));
#endif
    return dlclose(library);
}
