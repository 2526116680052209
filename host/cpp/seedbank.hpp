/// @file
/// C++11 handles over the plugin's API. Each call has the contract of its function in
/// seedbank/api.h, and throws sbk::error where that would return a status.
#ifndef SEEDBANK_HPP
#define SEEDBANK_HPP

#include <seedbank/bank.hpp>
#include <seedbank/distribution.hpp>
#include <seedbank/keyed.hpp>
#include <seedbank/plugin.hpp>
#include <seedbank_engines.hpp>

#endif
