#include "optimize/sweep.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/usage.h"
#include "graph/core_ops.h"

namespace tracelab::optimizer {
namespace {

constexpr std::size_t kMaxSpansOfNode = 32;
constexpr std::int64_t kWorkOfVisit = 1000;

bool applies_to(const Rule& rule, const Node& node, const Notes& notes) {
  if (rule.roots[0] != nullptr && !std::ranges::contains(rule.roots, node.op)) return false;
  return !notes.is_mirroring || rule.kind == RuleKind::Shared || rule.kind == RuleKind::Discarding;
}

void merge_spans(Node& node, const Node& source) {
  for (const Span& span : source.spans) {
    if (node.spans.size() < kMaxSpansOfNode && !std::ranges::contains(node.spans, span)) {
      node.spans.push_back(span);
    }
  }
}

class Sweep {
 public:
  Sweep(Graph source, const Survey& survey, const Pass& pass, Notes& notes, Log& log)
      : source_{std::move(source)},
        survey_{survey},
        pass_{pass},
        notes_{notes},
        log_{log},
        site_{draft_, notes},
        node_stand_ins_(source_.nodes.size()),
        stand_ins_(survey.output_count()) {
    if (pass.analyze != nullptr) labels_ = pass.analyze(source_);
    draft_.graph.name = source_.name;
    draft_.graph.nodes.reserve(source_.nodes.size());
    draft_.facts.reserve(source_.nodes.size());
  }

  Graph run() && {
    for (NodeId old = 0; std::cmp_less(old, source_.nodes.size()); ++old) visit(old);
    Graph& graph = draft_.graph;
    for (const NodeId input : source_.inputs) graph.inputs.push_back(node_stand_ins_[input]);
    for (const Output output : source_.outputs) graph.outputs.push_back(stand_in(output));
    graph.control_outputs = stand_ins(source_.control_outputs);
    return std::move(draft_).finish();
  }

 private:
  [[nodiscard]] Output stand_in(Output old) const {
    return stand_ins_[survey_[old.node].first_output + old.index];
  }

  [[nodiscard]] std::vector<NodeId> stand_ins(const std::vector<NodeId>& olds) const {
    std::vector<NodeId> ids;
    for (const NodeId old : olds) {
      if (node_stand_ins_[old] >= 0) ids.push_back(node_stand_ins_[old]);
    }
    return ids;
  }

  void visit(NodeId old) {
    count_work(kWorkOfVisit);
    Node& node = source_.nodes[old];
    fetch_ahead(source_, node);
    const Survey::Entry& entry = survey_[old];
    for (Output& input : node.inputs) input = stand_in(input);
    node.control_inputs = stand_ins(node.control_inputs);
    const bool may_write = node.op->has(Trait::Stateful) && !node.op->has(Trait::ReadOnly) &&
                           !node.op->has(Trait::Unordered);
    const NodeId id = node_stand_ins_[old] = draft_.carry_over(std::move(node), entry.facts);
    if (!labels_.empty()) draft_.facts[id].label = labels_[old];
    for (std::size_t index = 0; index < entry.usage.data_uses.size(); ++index) {
      stand_ins_[entry.first_output + index] = {id, static_cast<std::int32_t>(index)};
    }
    if (entry.facts.is_input || log_.is_full()) return;
    for (const Rule& rule : pass_.rules) {
      if (applies_to(rule, draft_.graph.nodes[id], notes_) && try_rule(rule, old, id)) break;
    }
    if (may_write) site_.last_write = draft_.size() - 1;
  }

  bool try_rule(const Rule& rule, NodeId old, NodeId id) {
    site_.move_to(id, survey_[old].usage);
    Replacement replacement;
    try {
      replacement = rule.rewrite(site_);
    } catch (const Problem&) {
      // An op refused its inputs. If that is an error of the program's, the run will meet it.
      replacement = {};
    }
    if (!replacement.matches) {
      draft_.roll_back(id + 1);
      return false;
    }
    const std::vector<NodeId> removed = replace(old, id, replacement);
    label_new_nodes(id, replacement, removed);
    record(rule, id, removed);
    // A long chain of folded constants would otherwise all stay in memory until the sweep ends.
    for (const NodeId gone : removed) draft_.graph.nodes[gone].attrs = {};
    return true;
  }

  // Hands the node's users over to its replacement, and returns the nodes that this leaves unused.
  std::vector<NodeId> replace(NodeId old, NodeId id, Replacement& replacement) {
    const Survey::Entry& entry = survey_[old];
    // Holding a use of each keeps the replacement alive while its old users go.
    std::vector<NodeId> held;
    const auto hold = [&](Value value) {
      if (!value) return;
      held.push_back(value.output().node);
      ++draft_.facts[held.back()].uses;
    };
    for (const Value output : replacement.outputs) hold(output);
    hold(replacement.effects);

    std::vector<NodeId> removed;
    std::vector<NodeId> controls;
    draft_.remove(id, removed, controls);
    held.insert(held.end(), controls.begin(), controls.end());

    // What had to come before the node must come before whatever uses it.
    if (!replacement.inherits_control_inputs) controls.clear();
    if (replacement.effects) {
      replacement.effects = after(replacement.effects, controls, id);
      controls.assign(entry.usage.is_control_output ? 0 : 1, replacement.effects.output().node);
    }
    Value done = replacement.effects;
    for (std::size_t index = 0; index < replacement.outputs.size(); ++index) {
      const int uses = entry.usage.data_uses[index];
      Value& output = replacement.outputs[index];
      if (!output || (uses == 0 && (done || entry.usage.control_uses == 0))) continue;
      output = after(output, controls, id);
      stand_ins_[entry.first_output + index] = output.output();
      add_uses(output.output().node, uses);
      if (!done) done = output;
    }
    NodeId& heir = node_stand_ins_[old] = -1;
    if (entry.usage.control_uses > 0) heir = done ? done.output().node : joined(controls);
    if (heir >= 0) add_uses(heir, entry.usage.control_uses);
    draft_.release(std::move(held), removed);
    return removed;
  }

  void add_uses(NodeId id, int uses) {
    draft_.facts[id].uses += uses;
    draft_.facts[id].user_op = nullptr;
  }

  // The same value, but not before `controls`. Only nodes that are newer than `root` are changed.
  Value after(Value value, const std::vector<NodeId>& controls, NodeId root) {
    std::vector<NodeId> missing;
    for (const NodeId control : controls) {
      if (control != value.output().node && !std::ranges::contains(missing, control) &&
          !std::ranges::contains(value.node().control_inputs, control)) {
        missing.push_back(control);
      }
    }
    if (missing.empty()) return value;
    if (value.output().node < std::max(root, std::ranges::max(missing))) {
      value = site_.add(ops::kIdentity, {value});
    }
    for (const NodeId control : missing) draft_.add_control_input(value.output().node, control);
    return value;
  }

  // A node that waits for all of `controls`, or -1 if there are none.
  NodeId joined(const std::vector<NodeId>& controls) {
    if (controls.size() < 2) return controls.empty() ? -1 : controls[0];
    const NodeId id = site_.add(ops::kNoOp, {}).output().node;
    for (const NodeId control : controls) draft_.add_control_input(id, control);
    return id;
  }

  // The node that now gives the first result inherits the old name, and every span that led to it.
  void label_new_nodes(NodeId id, const Replacement& replacement,
                       const std::vector<NodeId>& removed) {
    std::vector<Node>& nodes = draft_.graph.nodes;
    const Node& old = nodes[id];
    const auto first = std::ranges::find_if(replacement.outputs, &Value::operator bool);
    const NodeId heir =
        (first != replacement.outputs.end() ? *first : replacement.effects).output().node;
    for (NodeId added = id + 1; added < draft_.size(); ++added) {
      Node& node = nodes[added];
      if (node.spans.empty()) node.spans = old.spans;
      if (added == heir && node.name.empty()) {
        node.name = old.name;
      } else {
        node.name =
            unique_name(concat(old.name, "/", node.name.empty() ? node.op->name : node.name));
      }
    }
    if (heir < 0 || draft_.facts[heir].is_input || old.op->kernel == nullptr) return;
    for (const NodeId gone : removed) merge_spans(nodes[heir], nodes[gone]);
  }

  std::string unique_name(const std::string& wanted) {
    std::string name = wanted;
    while (!notes_.names.try_emplace(name).second)
      name = concat(wanted, "_", ++notes_.names[wanted]);
    return name;
  }

  void record(const Rule& rule, NodeId id, const std::vector<NodeId>& removed) {
    const Graph& graph = draft_.graph;
    Rewrite rewrite;
    rewrite.pass = pass_.name;
    rewrite.rule = rule.name;
    rewrite.explanation = rule.explanation;
    rewrite.function = graph.name;
    rewrite.span = graph.nodes[id].span();
    if (site_.is_inexact()) rewrite.fidelity = Fidelity::MayChangeResult;
    const bool discards = rule.kind == RuleKind::Discarding || rule.kind == RuleKind::OwnDiscarding;
    for (const NodeId gone : removed) {
      if (gone > id) continue;
      rewrite.removed.push_back(graph.nodes[gone].name);
      if (discards && !cannot_fail(graph, graph.nodes[gone])) {
        rewrite.fidelity = Fidelity::MayDropError;
      }
    }
    for (NodeId added = id + 1; added < draft_.size(); ++added) {
      if (!draft_.facts[added].is_removed) rewrite.added.push_back(graph.nodes[added].name);
    }
    if (!log_.rewrites.empty()) {
      const Rewrite& last = log_.rewrites.back();
      rewrite.step = last.step + (last.pass == pass_.name && last.function == graph.name ? 0 : 1);
    }
    log_.rewrites.push_back(std::move(rewrite));
  }

  Graph source_;
  const Survey& survey_;
  const Pass& pass_;
  Notes& notes_;
  Log& log_;
  Draft draft_;
  Site site_;
  std::vector<std::int32_t> labels_;
  // For each node of the source, what control edges from it come from now, or -1.
  std::vector<NodeId> node_stand_ins_;
  std::vector<Output> stand_ins_;
};

}  // namespace

bool sweep(Graph& graph, std::optional<Survey>& survey, const Pass& pass, Notes& notes, Log& log) {
  const std::size_t logged = log.rewrites.size();
  if (const auto idle = notes.idle_at.find(&pass);
      idle != notes.idle_at.end() && idle->second == logged)
    return false;
  const bool has_candidate = std::ranges::any_of(graph.nodes, [&](const Node& node) {
    return std::ranges::any_of(pass.rules,
                               [&](const Rule& rule) { return applies_to(rule, node, notes); });
  });
  if (!has_candidate || log.is_full()) return false;
  if (!survey) survey.emplace(graph);
  graph = Sweep{std::move(graph), *survey, pass, notes, log}.run();
  if (log.rewrites.size() == logged) {
    notes.idle_at[&pass] = logged;
    return false;
  }
  survey.reset();
  return true;
}

}  // namespace tracelab::optimizer
