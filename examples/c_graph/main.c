/* Runs a graph on raw binary inputs, and prints the bytes of every tensor that it then holds.
 *
 *     cc main.c -o run_graph $(tosa-api config)
 *     ./run_graph model.tosa input.bin...
 */
#include <stdio.h>
#include <stdlib.h>

#include "tosa_api.h"

static tosa_context_t context;

static void check(int status)
{
    if (status != TOSA_VALID) {
        fprintf(stderr, "%s\n", context.message);
        exit(status);
    }
}

static tosa_tensor_t read_input(const tosa_port_t *port, const char *path)
{
    void *data = malloc(port->bytes + 1);
    FILE *file = fopen(path, "rb");
    if (!data || !file || fread(data, 1, port->bytes + 1, file) != port->bytes) {
        fprintf(stderr, "%s must hold the %zu bytes of %s\n", path, port->bytes, port->name);
        exit(TOSA_ERROR);
    }
    fclose(file);
    return tosa_tensor(port->dtype, port->rank, port->shape, data, port->bytes);
}

/* Asks for the tensor's size first, since the graph need not declare it. */
static void print_tensor(tosa_session_t *session, const char *name)
{
    tosa_tensor_t tensor = tosa_output(TOSA_ANY_TYPE, NULL, 0);
    context.validate_only = 1;
    check(tosa_session_fetch(session, name, &tensor, &context));
    context.validate_only = 0;
    tensor.data = malloc(tensor.bytes);
    check(tosa_session_fetch(session, name, &tensor, &context));

    printf("%s: ", name);
    for (size_t i = 0; i < tensor.bytes; i++)
        printf("%02x", ((const unsigned char *)tensor.data)[i]);
    printf("\n");
    free(tensor.data);
}

int main(int argc, char **argv)
{
    tosa_session_t *session;
    tosa_port_t port = tosa_port();
    size_t count;
    if (argc < 2) {
        fprintf(stderr, "usage: %s MODEL [INPUT]...\n", argv[0]);
        return TOSA_ERROR;
    }
    context = tosa_context();
    check(tosa_session_open(argv[1], NULL, &session, &context));

    size_t given = (size_t)argc - 2;
    tosa_tensor_t inputs[given + 1];
    for (size_t i = 0; i < given; i++) {
        check(tosa_session_port(session, TOSA_SESSION_INPUTS, i, &port, &context));
        inputs[i] = read_input(&port, argv[2 + i]);
    }
    check(tosa_session_run(session, inputs, given, NULL, 0, &context));
    for (size_t i = 0; i < given; i++)
        free(inputs[i].data);

    check(tosa_session_count(session, TOSA_SESSION_TENSORS, &count, &context));
    for (size_t i = 0; i < count; i++) {
        check(tosa_session_port(session, TOSA_SESSION_TENSORS, i, &port, &context));
        print_tensor(session, port.name);
    }
    tosa_session_close(session);
    return 0;
}
