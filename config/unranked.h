/* Settings are unranked if every process of a job has read the same ones, and they do not say how
 * the ranks share the streams.
 *
 * The reader cannot refuse them: the program may want only keys, or go on to set the rank, the run
 * or its own ids. So it leaves a mark in `reserved`, a hash of the fields that pick the streams,
 * and a bank refuses to start from settings that still match their mark. Rank 0 is never refused,
 * since `run = rank` changes nothing there, and since its numbers are right. */
#ifndef SEEDBANK_CONFIG_UNRANKED_H
#define SEEDBANK_CONFIG_UNRANKED_H

#include <seedbank/settings.h>
#include <seedbank/status.h>

/* Set in every mark. */
#define SBK_MARK_BIT 0x80000000U

void sbk_mark_unranked(sbk_settings *settings);
bool sbk_is_unranked(const sbk_settings *settings);

/* For a bank that takes its streams from these settings. */
sbk_status sbk_check_ranked(const sbk_settings *settings, sbk_error *error);

/* For a seed that this process has just drawn, with no word on ranks. */
sbk_status sbk_check_random_seed(sbk_error *error);

#endif
