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
runs="$micro/common/*.c $micro/backends.c tosa_api/core/cpu.c"

# Real AArch64 code, on processors with each of its dot products.
echo "AArch64 under QEMU"
cross="aarch64-linux-gnu-gcc $flags -O3 -DPORTABLE_ONLY=0"
$cross -march=armv8.2-a+dotprod -DISA=neondot -c $micro/neondot/tiles.c -o "$work/dot.o"
$cross -march=armv8.2-a+dotprod+i8mm -DISA=neoni8mm -c $micro/neoni8mm/tiles.c -o "$work/i8mm.o"
$cross -DISA=portable -static tests/emulation/check_tiles.c $micro/portable/tiles.c $runs \
    "$work/dot.o" "$work/i8mm.o" -lm -o "$work/check_tiles"
expect() {
    result=$(qemu-aarch64 -cpu "$1" "$work/check_tiles" | paste -sd ' ')
    echo "$1: $result"
    test "$result" = "$2"
}
expect cortex-a53 "portable passed"
expect neoverse-n1 "portable passed neondot passed"
expect max "portable passed neondot passed neoni8mm passed"

# The whole library, with SIMDe's version of each set's tiles in place of the portable ones.
cp -R tosa_api tests pyproject.toml "$work"
module=tosa_api/core/runtime
sysconfig() { "$python" -c "import sysconfig; print(sysconfig.$1)"; }
"$python" -m cython -3 -I. -X cdivision=True $module.pyx -o "$work/runtime.c"
for isa in ${ISAS:-avxvnni avx512 avx512vnni neondot}; do
    echo "$isa on SIMDe"
    ${CC:-cc} $flags -O1 -Wno-psabi -flax-vector-conversions -frounding-math -shared -fPIC \
        -DPORTABLE_ONLY=1 -DISA=portable -Itests/emulation/simde \
        -I"$(sysconfig 'get_path("include")')" "$work/runtime.c" tosa_api/core/report.c \
        tosa_api/core/pool.c $micro/$isa/tiles.c $runs -lm \
        -o "$work/$module$(sysconfig 'get_config_var("EXT_SUFFIX")')"
    (cd "$work" && PYTHONPATH=$work TOSA_API_TEST_TILES=$isa "$python" -m pytest -q \
        tests/core/test_tuned_linear.py tests/runtime/test_kernel.py \
        tests/runtime/test_tails.py tests/runtime/test_strides.py -k "not instruction_set")
done
