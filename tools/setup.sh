# Shared by example.sh, test.sh and the CI script. Leaves the shell in the project's folder.
set -eu
cd "$(dirname "$0")/.."

# Installs those of the named Debian or Ubuntu packages that are missing.
need() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so see to these yourself: $*"
        return
    fi
    missing=
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing"
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# Copies the system's static inih into the conda environment $1, whose compilers see nothing else.
lend_inih() {
    need libinih-dev pkg-config
    cp "$(pkg-config --variable=includedir inih)/ini.h" "$1/include"
    cp "$(pkg-config --variable=libdir inih)/libinih.a" "$1/lib"
}

build_packages='cmake ninja-build gcc g++ libinih-dev libxxhash-dev'
