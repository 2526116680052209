# Open MPI on this machine alone, with more ranks than cores, and in a container as root.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_plm=isolated OMPI_MCA_oob_tcp_if_include=lo
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_single_copy_mechanism=none
export OMPI_MCA_mpi_yield_when_idle=1 OMPI_MCA_odls_base_sigkill_timeout=0
export HWLOC_COMPONENTS=-gl,-opencl

# Open MPI itself leaks, which would fail a build with AddressSanitizer.
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0

# Runs the light example on $1 ranks.
light() {
    mpirun --oversubscribe --bind-to none -n "$1" \
        "$bin/light_slab" "$examples/light_slab/light_slab.ini" "${@:2}"
}

outcome() { echo "$(field tallies), hash $(field hash)"; }

# Runs the heat example on $1 ranks.
heat() {
    mpirun --oversubscribe --bind-to none -n "$1" "$bin/heat" "$examples/heat/heat.ini" "${@:2}"
}
