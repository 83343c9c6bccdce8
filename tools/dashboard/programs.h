// Each case as a program of its own, for the button that copies it.

#ifndef TOOLS_DASHBOARD_PROGRAMS_H_
#define TOOLS_DASHBOARD_PROGRAMS_H_

#include <map>
#include <string>
#include <vector>

#include "conformance/runner/corpus/corpus.h"
#include "tools/dashboard/inputs.h"

namespace tracespec::dashboard {

// They are too much to load at once, so each case file's are a script apart.
struct Programs {
  struct Entry {
    std::string script;              // Its path in the site.
    std::vector<std::string> needs;  // The library names that it uses.
  };

  runner::Files scripts;
  std::map<std::string, Entry> by_id;
};

// For the cases that some results have.
Programs ProgramsOf(const Inputs& inputs, const runner::Corpus& corpus);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_PROGRAMS_H_
