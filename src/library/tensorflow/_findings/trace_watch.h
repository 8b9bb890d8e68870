#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "graph/graph.h"
#include "library/tensorflow/_findings/python_footprint.h"
#include "report/report.h"

namespace tracelab::library::findings {

// Observes the user's code during one trace. Only objects older than the trace are outside state.
class TraceWatch final : public python::Observer {
 public:
  // The watch of the innermost trace, or null.
  static TraceWatch* current(python::Interpreter& py);

  explicit TraceWatch(python::Interpreter& py);
  ~TraceWatch();
  TraceWatch(const TraceWatch&) = delete;
  TraceWatch& operator=(const TraceWatch&) = delete;

  void loaded(python::Place place, const python::Value& owner, const python::Value& key) override;
  void stored(python::Place place, const python::Value& owner, const python::Value& key) override;
  void called_library(std::string_view module, std::string_view name, python::Args args) override;
  void wrote() override;
  void reached(Span span) override;

  // A tf.function that this one calls becomes part of its graph, with all that it froze.
  void include(const PythonFootprint& callee);
  // A loop that is over data, unlike one over layers, could have been a graph's.
  void add_statement(const report::Statement& statement, bool is_over_data);

  // A trace that creates variables is setting things up, so its changes are meant to happen once.
  [[nodiscard]] PythonFootprint footprint(bool created_variables) const;
  [[nodiscard]] std::vector<report::Statement> statements() const;
  // `graph` is what the trace made.
  [[nodiscard]] std::vector<report::TracedLine> lines(const Graph& graph) const;
  [[nodiscard]] bool is_over_data(const report::Statement& loop) const {
    return data_loops_.contains(loop.span);
  }

  // Where the body first read a symbolic tensor's `.shape`, and whether any that it read held None.
  Span shape_read;
  bool read_unknown_size = false;

 private:
  using SlotId = std::tuple<std::uint64_t, python::Place, std::size_t>;

  struct Reading {
    FrozenValue frozen;
    // The serial number of the value, if that is an object.
    std::uint64_t content = 0;
    std::size_t identity = 0;
  };

  static SlotId id_of(const Slot& slot);
  [[nodiscard]] bool is_outside(const python::Value& value) const;
  void add_effect(Effect::Kind kind, std::uint64_t target = 0);
  void change_container(const python::Value& container);

  python::Interpreter& py_;
  std::uint64_t first_own_serial_;
  std::map<SlotId, Reading> readings_;
  std::map<SlotId, Effect> assignments_;
  std::map<std::pair<Span, Effect::Kind>, Effect> effects_;
  // Containers of which the trace read single items, or which it changed.
  std::set<std::uint64_t> used_in_part_;
  std::map<Span, report::Statement> statements_;
  std::set<Span> data_loops_;
  // The start of each line that ran.
  std::set<Span> lines_;
  // After a seed, Python would draw the same numbers on every call too.
  bool has_seeded_ = false;
};

}  // namespace tracelab::library::findings
