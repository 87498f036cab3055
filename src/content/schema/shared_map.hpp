#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace towline {

/// A sorted map from text whose copies share whatever they have in common. Copying it takes no time, and changing a
/// copy takes time in the logarithm of its size, so a game can change one system without copying the universe.
///
/// It is a persistent AVL tree. A node is never changed, so threads may read copies that share it. An entry stays at
/// one address for as long as any copy holds it.
template <class Mapped>
class SharedMap {
 public:
  using Entry = std::pair<const std::string, Mapped>;

 private:
  struct Node;
  using Tree = std::shared_ptr<const Node>;
  using Held = std::shared_ptr<const Entry>;

  struct Node {
    Held entry;
    Tree left;
    Tree right;
    int height = 0;
  };

 public:
  class Iterator {
   public:
    using difference_type = std::ptrdiff_t;
    using value_type = Entry;

    Iterator() = default;
    explicit Iterator(const Node* root) { descend(root); }

    const Entry& operator*() const { return *path_.back()->entry; }
    const Entry* operator->() const { return &**this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return path_.empty(); }
    void operator++(int) { ++*this; }
    Iterator& operator++() {
      const Node* done = path_.back();
      path_.pop_back();
      descend(done->right.get());
      return *this;
    }

   private:
    void descend(const Node* node) {
      for (; node != nullptr; node = node->left.get()) path_.push_back(node);
    }

    std::vector<const Node*> path_;  ///< These nodes are yet to be visited, the last first.
  };

  [[nodiscard]] Iterator begin() const { return Iterator(root_.get()); }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(std::string_view key) const { return find(key) != nullptr; }

  /// Returns null if there is no such key.
  [[nodiscard]] const Mapped* find(std::string_view key) const {
    for (const Node* node = root_.get(); node != nullptr;) {
      const int order = key.compare(node->entry->first);
      if (order == 0) return &node->entry->second;
      node = (order < 0 ? node->left : node->right).get();
    }
    return nullptr;
  }

  [[nodiscard]] const Mapped& at(std::string_view key) const {
    const Mapped* found = find(key);
    if (found == nullptr) throw std::out_of_range("there is no '" + std::string(key) + "'");
    return *found;
  }

  void set(std::string key, Mapped value) {
    size_ += contains(key) ? 0 : 1;
    root_ = with(root_, std::make_shared<const Entry>(std::move(key), std::move(value)));
  }

  void erase(std::string_view key) {
    if (!contains(key)) return;
    root_ = without(*root_, key);
    --size_;
  }

 private:
  static int height_of(const Tree& tree) { return tree ? tree->height : 0; }

  static Tree joined(const Tree& left, const Held& entry, const Tree& right) {
    return std::make_shared<const Node>(Node{entry, left, right, 1 + std::max(height_of(left), height_of(right))});
  }

  /// The heights of the two sides may differ by two, which one or two rotations put right.
  static Tree balanced(const Tree& left, const Held& entry, const Tree& right) {
    if (left && left->height > height_of(right) + 1) {
      const Tree& inner = left->right;
      if (height_of(left->left) >= height_of(inner))
        return joined(left->left, left->entry, joined(inner, entry, right));
      return joined(joined(left->left, left->entry, inner->left), inner->entry, joined(inner->right, entry, right));
    }
    if (right && right->height > height_of(left) + 1) {
      const Tree& inner = right->left;
      if (height_of(right->right) >= height_of(inner))
        return joined(joined(left, entry, inner), right->entry, right->right);
      return joined(joined(left, entry, inner->left), inner->entry, joined(inner->right, right->entry, right->right));
    }
    return joined(left, entry, right);
  }

  static Tree with(const Tree& tree, const Held& entry) {
    if (!tree) return joined({}, entry, {});
    const int order = entry->first.compare(tree->entry->first);
    if (order == 0) return joined(tree->left, entry, tree->right);
    return order < 0 ? balanced(with(tree->left, entry), tree->entry, tree->right)
                     : balanced(tree->left, tree->entry, with(tree->right, entry));
  }

  /// The key must be in the tree.
  static Tree without(const Node& node, std::string_view key) {
    const int order = key.compare(node.entry->first);
    if (order < 0) return balanced(without(*node.left, key), node.entry, node.right);
    if (order > 0) return balanced(node.left, node.entry, without(*node.right, key));
    if (!node.right) return node.left;
    const Node* next = node.right.get();
    while (next->left) next = next->left.get();
    return balanced(node.left, next->entry, without(*node.right, next->entry->first));
  }

  Tree root_;
  std::size_t size_ = 0;
};

}  // namespace towline
