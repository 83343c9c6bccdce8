// Frees cycles of counted objects, by trial deletion.

#ifndef CONFORMANCE_LANGUAGE_COLLECTOR_H_
#define CONFORMANCE_LANGUAGE_COLLECTOR_H_

#include <cstddef>
#include <vector>

#include "conformance/language/value.h"

namespace tracespec::language {

class Tracked;

// A place in a ring of tracked objects.
struct TrackingLink {
  TrackingLink* previous = this;
  TrackingLink* next = this;
  const Tracked* object = nullptr;
};

// An object from which the collector looks for cycles. A cycle is freed if it
// has one such object, and if every Counted on it (an Object or not) reports
// its part in VisitChildren. DropChildren must let go of all Values held.
class Tracked : public Object {
 public:
  // Joins the collector of the current interpreter, if there is one.
  Tracked();
  ~Tracked() override;

 private:
  TrackingLink link_ = {.object = this};
};

class Collector {
 public:
  Collector() = default;
  Collector(const Collector&) = delete;
  Collector& operator=(const Collector&) = delete;
  // Empties every object that is still tracked, reachable or not.
  ~Collector();

  // The one that new objects on this thread join. It may be null.
  static Collector* current() { return current_; }
  static void set_current(Collector* collector) { current_ = collector; }

  // True after enough new objects to keep the cost of collecting linear.
  bool is_due() const { return new_objects_ >= threshold_; }
  // Returns how many unreachable objects it found.
  size_t Collect();
  size_t CountTracked() const { return LiveObjects().size(); }

 private:
  friend class Tracked;
  static constexpr size_t kMinThreshold = 700;

  std::vector<const Counted*> LiveObjects() const;

  static inline constinit thread_local Collector* current_ = nullptr;
  TrackingLink ring_;
  size_t new_objects_ = 0;
  size_t threshold_ = kMinThreshold;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_COLLECTOR_H_
