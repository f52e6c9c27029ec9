// Feeds the requantiser a random vector on most cycles, and checks each result against tosa_api.
module testbench #(
    parameter bit FAULTY  = 0,
    parameter int VECTORS = 100000
);
  import "DPI-C" function int oracle_rescale(
    input int value, input int multiplier, input byte shift, input byte zero_point,
    input bit double_round, output byte result
  );
  import "DPI-C" function string oracle_message();
  localparam int TOSA_VALID = 0, TOSA_UNPREDICTABLE = 1;

  typedef struct packed {
    int  value, multiplier;
    byte shift, zero_point;
    bit  double_round;
    byte expected;
  } vector_t;

  vector_t driven, in_flight[$];
  logic clock = 0, in_valid = 0, out_valid;
  logic signed [7:0] result;
  int sent = 0, checked = 0, skipped = 0, mismatches = 0;

  requantiser #(.FAULTY(FAULTY)) device (
      .clock, .in_valid, .out_valid, .result,
      .value(driven.value), .multiplier(driven.multiplier), .shift(driven.shift[5:0]),
      .zero_point(driven.zero_point), .double_round(driven.double_round)
  );

  // Sizes the value so that most results do not saturate. A multiplier of one half makes ties.
  function automatic vector_t random_vector();
    vector_t vector;
    int bits;
    vector.shift = byte'($urandom_range(62, 2));
    bits = int'(vector.shift) - 30 + $urandom_range(10, 1);
    bits = bits < 3 ? 3 : bits > 32 ? 32 : bits;
    vector.value = int'($urandom) >>> (32 - bits);
    vector.multiplier = $urandom_range(3) == 0 ? 1 << 30 : $urandom >> 1;
    if (vector.shift < 30) vector.multiplier >>= 26 - vector.shift > 0 ? 26 - vector.shift : 0;
    vector.zero_point = byte'($urandom);
    vector.double_round = 1'($urandom);
    vector.expected = 0;
    return vector;
  endfunction

  task automatic drive();
    vector_t vector = random_vector();
    byte expected;
    int status = oracle_rescale(vector.value, vector.multiplier, vector.shift, vector.zero_point,
                                vector.double_round, expected);
    in_valid = status == TOSA_VALID;
    if (status == TOSA_VALID) begin
      vector.expected = expected;
      driven = vector;
      in_flight.push_back(vector);
      sent++;
    end else if (status == TOSA_UNPREDICTABLE) skipped++;  // TOSA allows any result
    else $fatal(1, "%s", oracle_message());
  endtask

  task automatic check();
    vector_t vector = in_flight.pop_front();
    checked++;
    if (result === vector.expected) return;
    mismatches++;
    if (mismatches <= 3)
      $display("mismatch: (%0d * %0d >> %0d) + %0d, rounded %0s, is %0d, but the device gave %0d",
               vector.value, vector.multiplier, vector.shift, vector.zero_point,
               vector.double_round ? "twice" : "once", vector.expected, result);
  endtask

  initial begin
    for (int idle = 0; idle < 4; idle += int'(sent == VECTORS)) begin
      if (sent < VECTORS) drive();
      else in_valid = 0;
      #1 clock = 1;
      #1 clock = 0;
      if (out_valid) check();
    end
    if (checked != VECTORS) $fatal(1, "FAILED: %0d results for %0d vectors", checked, VECTORS);
    if (mismatches > 0) $fatal(1, "FAILED: %0d of %0d results differ", mismatches, checked);
    $display("PASSED: %0d results agree; %0d unpredictable vectors were left out", checked, skipped);
    $finish;
  end
endmodule
