/* The thread pool. A job is one call of pool_run, and consists of numbered tasks. Each thread
 * starts on its own range of tasks, so that it tends to read the data that it wrote in the last
 * job, and then helps with the others' ranges. The caller works too, and waits only for workers
 * that have joined the job: one that the system has not scheduled costs nothing. */
#include "tosa_api/core/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

#include "tosa_api/core/cpu.h"
#include "tosa_api/core/tensor.h"

/* An idle worker spins this many times before it sleeps: enough to stay awake through the small
 * steps between two parallel layers. */
enum { IDLE_SPINS = 20000, SPINS_PER_YIELD = 256 };

/* In nanoseconds. If the caller waits for workers STALL longer than it worked itself, the cores are
 * busy. Callers then work alone for REST_FACTOR times the time lost, up to LONGEST_REST, which
 * bounds how much slower than one thread the pool can be. */
enum { STALL = 300000, REST_FACTOR = 16, LONGEST_REST = 200000000 };

/* After this many nanoseconds a waiting caller sleeps, and asks whether it should stop. */
enum { LONG_WAIT = 2000000, NAP = 100000 };

/* From its high bits down, `gate` holds the job's number, how many more workers may join the job
 * (seats), and how many are working on it (inside). */
#define ONE_INSIDE UINT64_C(1)
#define ONE_SEAT (UINT64_C(1) << 16)
#define ONE_JOB (UINT64_C(1) << 32)
#define INSIDE(gate) ((gate) & 0xffff)
#define SEATS(gate) ((gate) >> 16 & 0xffff)
#define JOB(gate) ((gate) >> 32)

static struct {
    _Alignas(64) _Atomic uint64_t gate;
    TaskFn task;
    const void *_Atomic job;
    int threads;
    atomic_int wanted; /* the workers that the latest caller may use; the others sleep at once */
    _Alignas(64) _Atomic uint32_t faults;
    atomic_bool occupied;
    int workers;
    int64_t rests_until;
    pthread_mutex_t mutex;
} pool = {.mutex = PTHREAD_MUTEX_INITIALIZER};

/* Each worker sleeps by itself, so that a job wakes only as many as it can use. */
static struct {
    atomic_bool asleep;
    pthread_cond_t wake;
} beds[MAX_THREADS];

static struct {
    _Alignas(64) _Atomic int64_t next;
    int64_t end;
} ranges[MAX_THREADS];

/* Runs this thread's range, then what is left of the others. `context` is NULL in a worker. */
static uint32_t take_tasks(int worker, Context *context, int threads, TaskFn task, const void *job)
{
    uint32_t faults = 0;
    for (int turn = 0; turn < threads; turn++) {
        int own = (worker + turn) % threads;
        for (int64_t i, end = ranges[own].end;
             ranges[own].next < end && (i = ranges[own].next++) < end;) {
            faults |= task(job, i, worker);
            if (context && interrupted(context))
                for (int other = 0; other < threads; other++)
                    ranges[other].next = ranges[other].end;
        }
    }
    return faults;
}

static void divide_tasks(int64_t count, int threads)
{
    int64_t start = 0;
    for (int i = 0; i < threads; i++) {
        atomic_store_explicit(&ranges[i].next, start, memory_order_relaxed);
        ranges[i].end = start += count / threads + (i < count % threads);
    }
}

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

static void relax(void)
{
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

static uint64_t await_job_after(uint64_t seen, int bed)
{
    uint64_t gate;
    for (unsigned spins = 1; spins < IDLE_SPINS && bed < pool.wanted; spins++) {
        if (JOB(gate = pool.gate) != seen)
            return gate;
        if (spins % SPINS_PER_YIELD == 0)
            sched_yield();
        relax();
    }
    pthread_mutex_lock(&pool.mutex);
    beds[bed].asleep = true;
    while (JOB(gate = pool.gate) == seen || bed >= pool.wanted)
        pthread_cond_wait(&beds[bed].wake, &pool.mutex);
    beds[bed].asleep = false;
    pthread_mutex_unlock(&pool.mutex);
    return gate;
}

static void *work(void *bed)
{
    enter_float_mode();
    for (uint64_t seen = 0;;) {
        uint64_t gate = await_job_after(seen, (int)(intptr_t)bed);
        /* The caller has just written these: fetch them while competing for a seat. */
        __builtin_prefetch(&ranges[SEATS(gate)], 1);
        __builtin_prefetch(atomic_load_explicit(&pool.job, memory_order_relaxed));
        while (SEATS(gate) &&
               !atomic_compare_exchange_weak(&pool.gate, &gate, gate - ONE_SEAT + ONE_INSIDE)) {
        }
        seen = JOB(gate);
        if (!SEATS(gate))
            continue;
        uint32_t faults = take_tasks((int)SEATS(gate), NULL, pool.threads, pool.task, pool.job);
        if (faults)
            pool.faults |= faults;
        pool.gate -= ONE_INSIDE;
    }
    return NULL;
}

/* A child has none of its parent's threads, and starts its own when it needs them. */
static void forget_workers(void)
{
    pool.gate = 0;
    pool.occupied = false;
    pool.workers = 0;
    pool.mutex = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, forget_workers);
}

static void start_workers(int wanted)
{
    sigset_t all, saved;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &saved); /* signals belong to the program's own threads */
    for (pthread_t thread; pool.workers < wanted; pool.workers++) {
        beds[pool.workers].asleep = false;
        beds[pool.workers].wake = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
        if (pthread_create(&thread, NULL, work, (void *)(intptr_t)pool.workers))
            break;
        pthread_detach(thread);
    }
    pthread_sigmask(SIG_SETMASK, &saved, NULL);
}

static void wake_workers(int wanted)
{
    for (int bed = 0; bed < wanted && bed < pool.workers; bed++) {
        if (!beds[bed].asleep)
            continue;
        pthread_mutex_lock(&pool.mutex);
        pthread_cond_signal(&beds[bed].wake);
        pthread_mutex_unlock(&pool.mutex);
    }
}

/* Waits for the workers inside the job. It spins first, because yielding gives a whole time slice
 * to whatever else is waiting. */
static void await_workers(int64_t started, Context *context)
{
    if (!INSIDE(pool.gate))
        return;
    int64_t finished = now(), time = finished;
    for (; INSIDE(pool.gate); time = now()) {
        if (time - finished > LONG_WAIT) {
            interrupted(context);
            nanosleep(&(struct timespec){.tv_nsec = NAP}, NULL);
        } else if (time - finished > STALL) {
            sched_yield();
        }
        relax();
    }
    int64_t lost = (time - finished) - (finished - started);
    int64_t rest = lost * REST_FACTOR;
    if (lost > STALL)
        pool.rests_until = time + (rest < LONGEST_REST ? rest : LONGEST_REST);
}

static uint32_t run_alone(Context *context, int64_t count, TaskFn task, const void *job)
{
    uint32_t faults = 0;
    for (int64_t i = 0; i < count && !(i && interrupted(context)); i++)
        faults |= task(job, i, 0);
    return faults;
}

uint32_t pool_run(Context *context, int64_t count, TaskFn task, const void *job)
{
    int helpers = (int)(count < context->threads ? count : context->threads) - 1;
    if (helpers < 1 || atomic_exchange(&pool.occupied, true))
        return run_alone(context, count, task, job);
    int64_t started = now();
    if (started < pool.rests_until) {
        pool.occupied = false;
        return run_alone(context, count, task, job);
    }
    if (pool.workers < helpers)
        start_workers(helpers);
    divide_tasks(count, helpers + 1);
    atomic_store_explicit(&pool.faults, 0, memory_order_relaxed);
    /* Workers spin on the gate's cache line, so its fields are written last, and together. */
    pool.task = task;
    pool.threads = helpers + 1;
    atomic_store_explicit(&pool.job, job, memory_order_relaxed);
    atomic_store_explicit(&pool.wanted, context->threads - 1, memory_order_relaxed);
    pool.gate += ONE_JOB + (uint64_t)helpers * ONE_SEAT;
    wake_workers(helpers);
    uint32_t faults = take_tasks(0, context, helpers + 1, task, job);
    if (SEATS(pool.gate))
        pool.gate &= ~(0xffff * ONE_SEAT);
    await_workers(started, context);
    faults |= pool.faults;
    pool.occupied = false;
    return faults;
}
