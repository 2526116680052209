/* The cores that a job was given, when OpenMP has since bound the calling thread to a few. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_JOB_CORES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_JOB_CORES_H

#include <pthread.h>
#include <stdint.h>

/* Gives new threads those cores if the caller's are fewer than `threads`. Otherwise, and if
 * anything but OpenMP bound the caller, the attributes stay as they are, and new threads inherit
 * its cores. */
void sbk_cpu_allow_job_cores(pthread_attr_t *attributes, uint32_t threads);

#endif
