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
  ~Collector();

  // The one that new objects on this thread join. It may be null.
  static Collector* current() { return current_; }
  static void set_current(Collector* collector) { current_ = collector; }

  // True after enough new objects to keep the cost of collecting linear.
  bool is_due() const { return new_objects_ >= threshold_; }
  // Returns how many unreachable objects it found.
  size_t Collect();
  // Empties every tracked object, reachable or not.
  void DropEverything();

  // No collector runs between these, while other threads may change counts.
  static void Pause() { ++pauses_; }
  static void Resume() { --pauses_; }

 private:
  friend class Tracked;
  static constexpr size_t kMinThreshold = 700;

  std::vector<const Counted*> LiveObjects() const;

  static inline constinit thread_local Collector* current_ = nullptr;
  static inline constinit int pauses_ = 0;  // Under the evaluator's lock.
  TrackingLink ring_;
  size_t new_objects_ = 0;
  size_t threshold_ = kMinThreshold;
};

// Objects made while it lives belong to no interpreter, and so outlast them.
class UntrackedScope {
 public:
  UntrackedScope() { Collector::set_current(nullptr); }
  UntrackedScope(const UntrackedScope&) = delete;
  UntrackedScope& operator=(const UntrackedScope&) = delete;
  ~UntrackedScope() { Collector::set_current(previous_); }

 private:
  Collector* previous_ = Collector::current();
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_COLLECTOR_H_
