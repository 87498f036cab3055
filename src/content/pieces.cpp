#include "content/pieces.hpp"

#include <algorithm>
#include <numeric>

#include "core/assert.hpp"
#include "core/hash.hpp"

namespace towline {
namespace {

/// A hull with at least this radius, in metres, breaks into three fragments, and a smaller one into two.
constexpr double kThreeFragmentRadius = 30;
constexpr int kDiscCorners = 12;

/// Makes a definition that is drawn as part of the whole's picture, and is otherwise a copy of `like`.
std::shared_ptr<ShipDef> blank_piece(const PieceRef& ref, const ShipDef& like) {
  auto piece = std::make_shared<ShipDef>(like);
  piece->piece = ref;
  piece->fingerprint = hash_of(ref);
  piece->table = nullptr;
  piece->look = ref.whole->look;
  piece->fixed = false;
  piece->sections.clear();
  piece->seams.clear();
  piece->outlines.clear();
  return piece;
}

std::shared_ptr<const ShipDef> missing_piece(const PieceRef& ref) {
  const std::shared_ptr<ShipDef> piece = blank_piece(ref, {});
  piece->id = piece->name = ref.whole->id;
  piece->kind = HullKind::kWreck;
  piece->mass = 1;
  piece->missing = true;
  return piece;
}

void finish_piece(ShipDef& piece) {
  build_shape(piece, piece.whole().radius);
  piece.radius = piece.fixed ? piece.whole().radius : piece.shape->bound;
}

bool has_section(const PieceRef& ref, const Section& section) {
  return std::ranges::find(ref.sections, section.id) != ref.sections.end();
}

void copy_sections(const PieceRef& ref, ShipDef& piece) {
  const ShipDef& whole = *ref.whole;
  std::vector<std::size_t> places;
  for (const Section& section : whole.sections) {
    places.push_back(has_section(ref, section) ? piece.sections.size() : SIZE_MAX);
    if (places.back() == SIZE_MAX) {
      piece.lost_outlines.push_back(section.outline);
      continue;
    }
    piece.sections.push_back(section);
    piece.outlines.push_back(section.outline);
    piece.mass += section.mass;
    piece.price += section.price;
    for (const CargoItem& lot : section.contents) add_cargo(piece.contents, lot);
  }
  for (Seam seam : whole.seams) {
    seam.between = {places[seam.between[0]], places[seam.between[1]]};
    if (std::ranges::count(seam.between, SIZE_MAX) == 0) piece.seams.push_back(std::move(seam));
  }
}

std::shared_ptr<const ShipDef> derive_sections(const PieceRef& ref) {
  const ShipDef& whole = *ref.whole;
  const std::shared_ptr<ShipDef> piece = blank_piece(ref, {});
  copy_sections(ref, *piece);
  if (piece->sections.empty()) return missing_piece(ref);
  const std::string& own_name = std::ranges::max_element(piece->sections, {}, &Section::mass)->name;
  piece->id = whole.id;
  piece->name = own_name.empty() ? whole.name : own_name;
  piece->kind = whole.kind == HullKind::kShip ? HullKind::kWreck : whole.kind;
  piece->integrator = IntegratorChoice::kEuler;
  piece->energy = piece->fuel = 0;
  piece->armour = whole.armour * (piece->mass / whole.mass);
  piece->lifetime = whole.lifetime;
  piece->friction = whole.friction;
  piece->fixed = whole.fixed && ref.main;
  if (ref.main) piece->on = whole.on;
  finish_piece(*piece);
  return piece;
}

/// Holds the outlines that some sections break into, and the outlines that they had already lost.
struct Shattered {
  std::vector<Polygon> outlines;
  std::vector<Polygon> lost;
  double density = 0;  ///< This is in tonnes for each square radius.
};

Shattered shatter(const PieceRef& ref) {
  const ShipDef& whole = *ref.whole;
  Shattered parts;
  double mass = 0;
  for (const Section& section : whole.sections) {
    (has_section(ref, section) ? parts.outlines : parts.lost).push_back(section.outline);
    mass += has_section(ref, section) ? section.mass : 0;
  }
  if (whole.sections.empty()) {
    parts.outlines = {whole.outlines.empty() ? round_outline(kDiscCorners) : whole.outlines[0]};
    mass = whole.mass;
  }
  if (parts.outlines.size() == 1)
    parts.outlines = sliced(parts.outlines[0], whole.radius >= kThreeFragmentRadius ? 3 : 2, hash_of(whole.name));
  double area = 0;
  for (const Polygon& outline : parts.outlines) area += signed_area(outline);
  if (area > 0) parts.density = mass / area;
  return parts;
}

std::shared_ptr<const ShipDef> derive_fragment(const PieceRef& ref, const Shattered& parts,
                                               const WreckageRules& rules) {
  const std::size_t index = ref.fragment.value_or(0);
  if (!rules.fragment || index >= parts.outlines.size()) return missing_piece(ref);
  const std::shared_ptr<ShipDef> piece = blank_piece(ref, *rules.fragment);
  piece->fingerprint ^= rules.fragment->fingerprint;
  piece->lost_outlines = parts.lost;
  for (std::size_t i = 0; i < parts.outlines.size(); ++i)
    (i == index ? piece->outlines : piece->lost_outlines).push_back(parts.outlines[i]);
  piece->mass = std::max(piece->mass, rules.fragment_mass * parts.density * signed_area(piece->outlines[0]));
  finish_piece(*piece);
  return piece;
}

}  // namespace

PieceRef piece_ref(const std::shared_ptr<const ShipDef>& hull, std::span<const std::size_t> sections, bool main) {
  PieceRef ref{.whole = hull->piece ? hull->piece->whole : hull, .main = main && (!hull->piece || hull->piece->main)};
  for (const std::size_t i : sections) ref.sections.push_back(hull->sections[i].id);
  return ref;
}

std::shared_ptr<const ShipDef> derive_piece(const PieceRef& ref, const WreckageRules& rules) {
  TOWLINE_ASSERT(ref.whole && !ref.whole->piece);
  if (ref.whole->missing) return missing_piece(ref);
  return ref.fragment ? derive_fragment(ref, shatter(ref), rules) : derive_sections(ref);
}

std::vector<std::shared_ptr<const ShipDef>> fragments_of(const std::shared_ptr<const ShipDef>& hull,
                                                         const WreckageRules& rules) {
  if (!rules.fragment || (hull->piece && hull->piece->fragment)) return {};
  std::vector<std::size_t> sections(hull->sections.size());
  std::iota(sections.begin(), sections.end(), 0);
  PieceRef ref = piece_ref(hull, sections, false);
  const Shattered parts = shatter(ref);
  std::vector<std::shared_ptr<const ShipDef>> fragments;
  for (std::uint32_t i = 0; i < parts.outlines.size(); ++i) {
    ref.fragment = i;
    fragments.push_back(derive_fragment(ref, parts, rules));
  }
  return fragments;
}

}  // namespace towline
