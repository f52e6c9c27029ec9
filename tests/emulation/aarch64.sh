#!/bin/sh
# Builds the whole package for AArch64, in build/aarch64, and runs Python there under QEMU with
# this script's arguments. QEMU_CPU chooses the processor.
# Debian: apt-get install mmdebstrap qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
set -eu
cd "$(dirname "$0")/../.."
python=${PYTHON:-python}
work=$PWD/build/aarch64
root=$work/root
mkdir -p "$work/bin" "$work/tree"

if [ ! -d "$root" ]; then
    mmdebstrap --variant=extract --arch=arm64 --include=libpython3.11-dev,python3.11,libstdc++6 \
        bookworm "$root"
fi
# For the tests that compile C: Debian keeps this header where the cross compiler does not look.
cp "$root/usr/include/aarch64-linux-gnu/python3.11/pyconfig.h" "$root/usr/include/python3.11"
"$python" -m pip install --quiet --upgrade --target "$root/usr/lib/python3/dist-packages" \
    --python-version 3.11 --only-binary :all: \
    --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 \
    click flatbuffers hypothesis jinja2 ml_dtypes numpy pytest pytest-xdist pyyaml tabulate tqdm

# The script is Python's sys.executable too, so child processes are emulated as well.
cat > "$work/bin/python" <<END
#!/bin/sh
PYTHONHOME="$root/usr" exec qemu-aarch64 -L "$root" -0 "\$0" "$root/usr/bin/python3.11" "\$@"
END
chmod +x "$work/bin/python"
ln -sf "$(command -v aarch64-linux-gnu-gcc)" "$work/bin/cc"

cat > "$work/cross.ini" <<END
[binaries]
c = 'aarch64-linux-gnu-gcc'
ar = 'aarch64-linux-gnu-ar'
python = '$work/bin/python'
exe_wrapper = ['qemu-aarch64', '-L', '$root']

[built-in options]
c_args = ['-idirafter', '$root/usr/include']

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END
meson() { "$python" -m mesonbuild.mesonmain "$@"; }
meson setup --reconfigure "$work/objects" --cross-file "$work/cross.ini" \
    -Dpython.platlibdir="$work/tree" -Dpython.purelibdir="$work/tree"
git ls-files -z | xargs -0 cp --parents --preserve --target-directory "$work/tree"
meson install --quiet -C "$work/objects"

cd "$work/tree"
PATH=$work/bin:$PATH PYTHONPATH=$work/tree exec "$work/bin/python" "$@"
