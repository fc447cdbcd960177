#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// What anyone can do about someone: block them, and report them.
void add_blocks(const FeatureContext& context);
void add_reports(const FeatureContext& context);

/// What an operator can do about a person, and about the site.
void add_sanctions(const FeatureContext& context);
void add_site_tools(const FeatureContext& context);

inline void add_moderation(const FeatureContext& context) {
  add_blocks(context);
  add_reports(context);
  add_sanctions(context);
  add_site_tools(context);
}

}  // namespace mancala::server
