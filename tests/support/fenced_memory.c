/* A NumPy allocator whose blocks end where an unreadable page begins. kernel_checks.py loads it. */
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The first page of a mapping holds its length, and the block's. */
static size_t *header_of(void *block)
{
    uintptr_t page = sysconf(_SC_PAGESIZE);
    return (size_t *)(((uintptr_t)block & -page) - page);
}

static void *take(void *context, size_t size)
{
    size_t page = sysconf(_SC_PAGESIZE), length = (size + page - 1) / page * page + 2 * page;
    char *start = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || mprotect(start + length - page, page, PROT_NONE))
        return NULL;
    memcpy(start, (size_t[]){length, size}, 2 * sizeof(size_t));
    return start + length - page - size;
}

static void *take_zeros(void *context, size_t count, size_t size) { return take(context, count * size); }

static void give_back(void *context, void *block, size_t size)
{
    if (block)
        munmap(header_of(block), header_of(block)[0]);
}

static void *resize(void *context, void *block, size_t size)
{
    void *moved = take(context, size);
    if (moved && block) {
        size_t old = header_of(block)[1];
        memcpy(moved, block, old < size ? old : size);
        give_back(context, block, old);
    }
    return moved;
}

/* NumPy's PyDataMem_Handler. */
struct {
    char name[127];
    uint8_t version;
    void *context, *functions[4];
} handler = {"fenced", 1, NULL, {take, take_zeros, resize, give_back}};
