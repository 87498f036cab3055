#include "content/defs/catalog.hpp"

namespace towline {

Catalog::Catalog() = default;
Catalog::~Catalog() = default;
Catalog::Catalog(const Catalog& other) = default;
Catalog::Catalog(Catalog&& other) noexcept = default;
Catalog& Catalog::operator=(Catalog&& other) noexcept = default;

}  // namespace towline
