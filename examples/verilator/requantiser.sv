// TOSA's RESCALE from int32 to int8, with 32-bit multipliers, as a pipeline of two stages.
module requantiser #(
    // Rounds a negative tie away from zero, as gemmlowp does. TOSA rounds it up.
    parameter bit FAULTY = 0
) (
    input  logic               clock,
    input  logic               in_valid,
    input  logic signed [31:0] value,
    input  logic signed [31:0] multiplier,
    input  logic        [ 5:0] shift,
    input  logic signed [ 7:0] zero_point,
    input  logic               double_round,
    output logic               out_valid = 0,
    output logic signed [ 7:0] result
);
  logic signed [63:0] rounding, product, scaled;
  logic signed [7:0] held_zero_point;
  logic [5:0] held_shift;
  logic held_valid = 0;

  always_comb begin
    rounding = 64'sd1 <<< (shift - 1);
    if (double_round && shift > 31) rounding += value < 0 ? -(64'sd1 <<< 30) : 64'sd1 <<< 30;
    if (FAULTY && value < 0) rounding -= 1;
  end

  always_ff @(posedge clock) begin
    product <= 64'(value) * 64'(multiplier) + rounding;
    held_shift <= shift;
    held_zero_point <= zero_point;
    held_valid <= in_valid;
  end

  assign scaled = (product >>> held_shift) + 64'(held_zero_point);

  always_ff @(posedge clock) begin
    result <= scaled > 127 ? 8'sd127 : scaled < -128 ? -8'sd128 : 8'(scaled);
    out_valid <= held_valid;
  end
endmodule
