/* The process's thread pool. */
#ifndef TOSA_POOL_H
#define TOSA_POOL_H

#include "tosa_api/core/types.h"

enum { MAX_THREADS = 256 };

/* `worker` is below Context.threads, and no two running tasks share it. Returns a fault mask. */
typedef uint32_t (*TaskFn)(const void *job, int64_t task, int32_t worker);

/* Runs tasks 0..count-1 on up to context->threads threads, the caller's among them, and returns
 * the OR of their masks. If the context is interrupted, it leaves the remaining tasks undone. It
 * goes on polling the context while it waits for the workers. */
uint32_t pool_run(Context *context, int64_t count, TaskFn task, const void *job);

#endif
