/* Runs a quantised layer from four threads, then shows an error. docs/c-api.md builds it. */
#include "layer.h"

#include <pthread.h>

enum { THREADS = 4 };

typedef struct {
    int8_t pixels[8], result[2];
    int status;
    tosa_context_t context;
} Job;

static void *work(void *argument)
{
    Job *job = argument;
    const int64_t shape[] = {1, 2, 4, 1};
    tosa_tensor_t image = tosa_tensor(TOSA_INT8, 4, shape, job->pixels, sizeof job->pixels);
    tosa_tensor_t output = tosa_output(TOSA_INT8, job->result, sizeof job->result);
    job->context = tosa_context();
    job->status = convolve(&image, &output, &job->context);
    return NULL;
}

static void show_an_overflow(void)
{
    const int64_t shape[] = {2};
    int32_t values[] = {1, INT32_MAX}, sums[2];
    tosa_tensor_t input = tosa_tensor(TOSA_INT32, 1, shape, values, sizeof values);
    tosa_tensor_t output = tosa_tensor(TOSA_INT32, 1, shape, sums, sizeof sums);
    tosa_context_t context = tosa_context();
    int status = tosa_run_add(&input, &input, NULL, &output, &context);
    printf("status %d, rule %s: %s\n", status, context.rule, context.message);
}

int main(void)
{
    Py_Initialize();
    if (tosa_import()) {
        PyErr_Print();
        return 1;
    }
    PyThreadState *python = PyEval_SaveThread(); /* nothing below needs the GIL */

    Job jobs[THREADS];
    pthread_t threads[THREADS];
    int failed = 0;
    for (int t = 0; t < THREADS; t++) {
        for (int i = 0; i < 8; i++)
            jobs[t].pixels[i] = (int8_t)(i + 4 * t);
        if (pthread_create(&threads[t], NULL, work, &jobs[t]))
            return 1;
    }
    for (int t = 0; t < THREADS; t++) {
        pthread_join(threads[t], NULL);
        failed |= jobs[t].status;
        if (jobs[t].status == TOSA_VALID)
            printf("image %d: %d %d\n", t, jobs[t].result[0], jobs[t].result[1]);
        else
            fprintf(stderr, "%s\n", jobs[t].context.message);
    }
    show_an_overflow();

    PyEval_RestoreThread(python);
    return Py_FinalizeEx() || failed;
}
