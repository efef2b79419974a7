#pragma once

/// Marks what the shared library exports. Everything else in it is hidden.
#define KONANE_EXPORT __attribute__((visibility("default")))
