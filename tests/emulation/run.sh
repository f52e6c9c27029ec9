#!/bin/sh
# Tests the tiles of instruction sets that this machine lacks. Build in place first.
# Debian: apt-get install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross libsimde-dev
set -eu
cd "$(dirname "$0")/../.."
python=${PYTHON:-python}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
micro=tosa_api/core/micro
flags="-I. -fwrapv -ffp-contract=off -fno-trapping-math -fno-strict-aliasing"
runs="$micro/common/tile_runs.c $micro/common/winograd.c"

# Real AArch64 code, on one processor with dot products and one without.
echo "AArch64 under QEMU"
cross="aarch64-linux-gnu-gcc $flags -O3 -DPORTABLE_ONLY=0"
$cross -march=armv8.2-a+dotprod -DISA=neondot -c $micro/neondot/tiles.c -o "$work/neondot.o"
$cross -DISA=portable -static tests/emulation/check_tiles.c tosa_api/core/cpu.c \
    $micro/portable/tiles.c $runs "$work/neondot.o" -lm -o "$work/check_tiles"
expect() {
    result=$(qemu-aarch64 -cpu "$1" "$work/check_tiles" | paste -sd ' ')
    echo "$1: $result"
    test "$result" = "$2"
}
expect cortex-a53 "portable passed"
expect neoverse-n1 "portable passed neondot passed"

# The whole library, with SIMDe's version of each set's tiles in place of the portable ones.
cp -R tosa_api tests pyproject.toml "$work"
module=tosa_api/core/kernels/linear
sysconfig() { "$python" -c "import sysconfig; print(sysconfig.$1)"; }
"$python" -m cython -3 -I. -X cdivision=True $module.pyx -o "$work/linear.c"
for isa in avx512vnni neondot; do
    echo "$isa on SIMDe"
    ${CC:-cc} $flags -O1 -Wno-psabi -flax-vector-conversions -shared -fPIC \
        -DPORTABLE_ONLY=1 -DISA=portable -Itests/emulation/simde \
        -I"$(sysconfig 'get_path("include")')" "$work/linear.c" tosa_api/core/report.c \
        $micro/$isa/tiles.c $micro/common/convert.c $runs \
        -o "$work/$module$(sysconfig 'get_config_var("EXT_SUFFIX")')"
    (cd "$work" && PYTHONPATH=$work "$python" -m pytest -q tests/core/test_tuned_linear.py \
        tests/runtime/test_kernel.py -k "not instruction_set")
done
