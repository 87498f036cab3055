#include "platform/svg/svg_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/diagnostics.hpp"
#include "platform/pixels/raster.hpp"
#include "platform/svg/svg_gradient.hpp"
#include "platform/svg/svg_layer.hpp"
#include "platform/svg/svg_shape.hpp"
#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

using Node = pugi::xml_node;

/// Counts one kind of work against its limit. No count depends on the size that the picture is drawn at.
struct Allowance {
  std::size_t limit;
  const char* unit;
  std::size_t spent = 0;

  void spend(std::size_t amount = 1) {
    spent += amount;
    if (spent > limit) throw Fault(fmt::format("the SVG needs more than the limit of {} {}", limit, unit));
  }
};

bool has_tag(Node node, std::string_view names) { return is_among(node.name(), names); }

bool is_drawn(Node node) {
  return has_tag(node, "path g rect circle ellipse line polygon polyline use image svg a switch") &&
         value_of(node, "display") != "none" && !node.attribute("requiredExtensions");
}

/// The box that an element's x, y, width and height give. `part` is the default, as parts of `whole`.
Box box_of(const std::vector<Node>& chain, Vec2 whole, const Box& part) {
  const auto read = [&](const char* name, double side, double share) {
    return length_of(value_of(chain, name), side, side * share);
  };
  return Box::sized(read("x", whole.x, part.left), read("y", whole.y, part.top), read("width", whole.x, part.width()),
                    read("height", whole.y, part.height()));
}

/// The region of a mask or the tile of a pattern, in user space.
Box region_of(const std::vector<Node>& chain, const char* units, const Box& bounds, Vec2 viewport, const Box& part) {
  if (value_of(chain, units) == "userSpaceOnUse") return box_of(chain, viewport, part);
  return box_of(chain, {1, 1}, part).through(bounds.units());
}

/// The content of a mask, clip or pattern inherits from where it is written, and not from the element that uses it.
Context context_inside(Node definition, const Context& user) {
  std::vector<Node> ancestors;
  for (Node node = definition; node; node = node.parent()) ancestors.push_back(node);
  Context context{.to_pixels = user.to_pixels, .viewport = user.viewport, .depth = user.depth + 1};
  check_nesting(context.depth);
  std::for_each(ancestors.rbegin(), ancestors.rend(), [&](Node node) { context.inherit(node); });
  return context;
}

/// What a container or a <use> holds, and where.
struct Contents {
  std::vector<Node> nodes;
  Context context;
  /// The viewport that cuts the contents off, in their own coordinates.
  std::optional<Box> window;
};

class Painter {
 public:
  Painter(const Document& document, int size) : document_(document), size_(size) {}

  Image draw_root() {
    const Node root = document_.root();
    std::optional<Box> view = view_box_of(value_of(root, "viewBox"));
    const auto side = [&](const char* name) { return length_of(value_of(root, name), 0); };
    Vec2 page{side("width"), side("height")};
    if (!view && page.x > 0 && page.y > 0) view = Box::sized(0, 0, page.x, page.y);
    if (!view) view = bounds_of(root, {});
    if (page.x <= 0 || page.y <= 0) page = {view->width(), view->height()};
    page = page * (size_ / std::max(page.x, page.y));
    if (!view->has_area() || !(page.x > 0 && page.y > 0 && std::isfinite(page.x + page.y))) {
      throw Fault("cannot read the image: the SVG has no size");
    }
    Layer layer(Box::sized(0, 0, whole_pixels(page.x), whole_pixels(page.y)));
    draw(root,
         {.to_pixels = fit_view(*view, Box::sized(0, 0, page.x, page.y), value_of(root, "preserveAspectRatio")),
          .viewport = {view->width(), view->height()}},
         layer);
    return std::move(layer).finish();
  }

 private:
  [[nodiscard]] double whole_pixels(double side) const {
    return std::max(1.0, std::min<double>(size_, std::ceil(side - 1e-6)));
  }

  [[nodiscard]] Node referred(Node node, const char* attribute, std::string_view tag) const {
    const Node found = document_.find(url_in(value_of(node, attribute)));
    return has_tag(found, tag) ? found : Node();
  }

  void enter(Node node, Context& context) {
    check_nesting(++context.depth);
    for (const pugi::xml_attribute attribute : node.attributes()) {
      // An embedded image is decoded only once, however often it is used.
      const bool is_link = attribute.name() == std::string_view("href") && has_tag(node, "image");
      text_.spend(4 + (is_link ? 0 : std::string_view(attribute.value()).size()));
    }
    context.inherit(node);
    context.to_pixels = context.to_pixels * transform_of(value_of(node, "transform"));
  }

  std::vector<Node> drawn_children(Node parent) {
    std::vector<Node> nodes;
    for (const Node child : parent.children()) {
      elements_.spend();
      if (is_drawn(child)) nodes.push_back(child);
    }
    if (has_tag(parent, "switch") && !nodes.empty()) nodes.resize(1);
    return nodes;
  }

  Contents contents_of(Node node, Context context) {
    Node inner = node;
    if (has_tag(node, "use")) {
      elements_.spend();
      inner = document_.find(trimmed(value_of(node, "href")));
      if (!has_tag(inner, "symbol svg")) return {is_drawn(inner) ? std::vector{inner} : std::vector<Node>{}, context};
      context.inherit(inner);
      context.opacity *= fraction_of(value_of(inner, "opacity"));
    } else if (!has_tag(node, "svg") || node == document_.root()) {
      return {drawn_children(node), context};
    }
    const Box size = box_of({node, inner}, context.viewport, {0, 0, 1, 1});
    const Box corner = box_of({inner}, context.viewport, {0, 0, 1, 1});
    const Box port = Box::sized(corner.left, corner.top, size.width(), size.height());
    const std::optional<Box> view = view_box_of(value_of(inner, "viewBox"));
    const Matrix fit =
        view ? fit_view(*view, port, value_of(inner, "preserveAspectRatio")) : Matrix::shift(port.left, port.top);
    context.to_pixels = context.to_pixels * fit;
    context.viewport = {view.value_or(port).width(), view.value_or(port).height()};
    if (is_among(value_of(inner, "overflow"), "visible auto")) return {drawn_children(inner), context};
    return {drawn_children(inner), context, port.through(fit.inverse())};
  }

  /// The x and y of a <use> count as part of its transform, and so move its clip and mask too.
  void place(Node node, Context& context) {
    enter(node, context);
    if (!has_tag(node, "use")) return;
    const Box at = box_of({node}, context.viewport, {0, 0, 0, 0});
    context.to_pixels = context.to_pixels * Matrix::shift(at.left, at.top);
  }

  Outline traced(Node node, const Context& context) {
    return has_tag(node, "image") ? outline_of(image_box(node, context)) : outline_of(node, context.viewport);
  }

  /// The box around an element's geometry, in its own coordinates.
  Box bounds_of(Node node, Context context) {
    if (!has_tag(node, "g use svg a switch")) return traced(node, context).bounds;
    context.to_pixels = {};
    return bounds_of(contents_of(node, context));
  }

  Box bounds_of(const Contents& contents) {
    Box bounds;
    for (const Node child : contents.nodes) {
      Context context = contents.context;
      place(child, context);
      bounds.add(bounds_of(child, context).through(context.to_pixels));
    }
    return bounds;
  }

  /// Returns a new layer on which `fill` has drawn. It counts against the limits on layers.
  template <class Area, class Fill>
  Layer filled_layer(const Area& window, Fill& fill) {
    layers_.spend();
    open_layers_.spend();
    Layer layer(window);
    fill(layer);
    --open_layers_.spent;
    return layer;
  }

  /// Has `fill` draw a layer, and lays that on `below`.
  template <class Fill>
  void in_layer(Layer& below, double opacity, Fill fill) {
    Layer layer = filled_layer(below.window(), fill);
    below.add_layer(layer, opacity);
  }

  /// Has `fill` draw a mask, and cuts `layer` by it.
  template <class Fill>
  void cut(Layer& layer, bool by_luminance, Fill fill) {
    Layer mask = filled_layer(layer.drawn(), fill);
    layer.keep(mask, by_luminance);
  }

  void cut_to_box(Layer& layer, const Box& box, const Context& context) {
    cut(layer, false, [&](Layer& mask) { add_shape(outline_of(box), context, Paint::kFill, "#fff", 1, mask); });
  }

  void draw(Node node, Context context, Layer& below) {
    place(node, context);
    if (!context.to_pixels.is_invertible()) return;
    if (!context.clipping) context.opacity *= fraction_of(value_of(node, "opacity"));
    const Node clip = referred(node, "clip-path", "clipPath");
    const Node mask = context.clipping ? Node() : referred(node, "mask", "mask");
    if (!clip && !mask) return draw_content(node, context, below);
    in_layer(below, std::exchange(context.opacity, 1), [&](Layer& layer) {
      draw_content(node, context, layer);
      if (clip) apply_clip(clip, node, context, layer);
      if (mask) apply_mask(mask, node, context, layer);
    });
  }

  void draw_all(const std::vector<Node>& nodes, const Context& context, Layer& layer) {
    for (const Node node : nodes) draw(node, context, layer);
  }

  void draw_content(Node node, const Context& context, Layer& below) {
    if (has_tag(node, "image")) return draw_image(node, context, below);
    if (!has_tag(node, "g use svg a switch")) return draw_shape(node, context, below);
    Contents contents = contents_of(node, context);
    // Most symbols fit their viewport, and so need no layer.
    if (!contents.window ||
        contents.window->through(contents.context.to_pixels).grown(1e-6).holds(bounds_of(contents))) {
      return draw_all(contents.nodes, contents.context, below);
    }
    in_layer(below, std::exchange(contents.context.opacity, 1), [&](Layer& layer) {
      draw_all(contents.nodes, contents.context, layer);
      cut_to_box(layer, *contents.window, contents.context);
    });
  }

  void apply_clip(Node clip, Node user, const Context& context, Layer& layer) {
    Context inside = context_inside(clip, context);
    inside.clipping = true;
    Context next = context;
    next.depth = inside.depth;
    inside.to_pixels = inside.to_pixels * transform_of(value_of(clip, "transform"));
    if (value_of(clip, "clipPathUnits") == "objectBoundingBox") {
      inside.to_pixels = inside.to_pixels * bounds_of(user, context).units();
    }
    cut(layer, false, [&](Layer& mask) { draw_all(drawn_children(clip), inside, mask); });
    if (const Node outer = referred(clip, "clip-path", "clipPath")) apply_clip(outer, user, next, layer);
  }

  void apply_mask(Node mask, Node user, const Context& context, Layer& layer) {
    const Box bounds = bounds_of(user, context);
    Context inside = context_inside(mask, context);
    if (value_of(mask, "maskContentUnits") == "objectBoundingBox") inside.to_pixels = inside.to_pixels * bounds.units();
    cut(layer, value_of(mask, "mask-type") != "alpha",
        [&](Layer& sheet) { draw_all(drawn_children(mask), inside, sheet); });
    // The default region is a tenth larger than the element each way, so it could cut off only a very thick stroke.
    if (!mask.attribute("width") && !mask.attribute("height")) return;
    cut_to_box(layer, region_of({mask}, "maskUnits", bounds, context.viewport, {-0.1, -0.1, 1.1, 1.1}), context);
  }

  void add_shape(const Outline& outline, const Context& context, Paint part, std::string_view paint, double opacity,
                 Layer& layer, const std::string& definitions = {}) {
    const std::string markup = definitions + shape_markup(outline, context, part, paint, opacity);
    text_.spend(markup.size());
    layer.add_shape(markup, shape_reach(outline, context, part));
  }

  void draw_shape(Node node, const Context& context, Layer& layer) {
    const Outline outline = outline_of(node, context.viewport);
    if (outline.data.empty() || !context.is_visible()) return;
    if (context.clipping) return add_shape(outline, context, Paint::kFill, "#fff", 1, layer);
    const bool stroke_first = context.paint_order.find("stroke") < context.paint_order.find("fill");
    draw_paint(outline, context, stroke_first ? Paint::kStroke : Paint::kFill, layer);
    draw_paint(outline, context, stroke_first ? Paint::kFill : Paint::kStroke, layer);
  }

  void draw_paint(const Outline& outline, const Context& context, Paint part, Layer& below) {
    std::string_view paint = part == Paint::kFill ? context.fill : context.stroke;
    if (paint.empty() || paint == "none") return;
    text_.spend(paint.size());
    const double opacity =
        context.opacity * fraction_of(part == Paint::kFill ? context.fill_opacity : context.stroke_opacity);
    const Node server = document_.find(url_in(paint));
    if (has_tag(server, "linearGradient radialGradient")) {
      const std::string id = fmt::format("g{}", ++gradients_);
      const std::string gradient = gradient_markup(document_, server, id, outline.bounds, context, opacity);
      if (!gradient.empty()) add_shape(outline, context, part, fmt::format("url(#{})", id), 1, below, gradient);
    } else if (has_tag(server, "pattern")) {
      in_layer(below, opacity, [&](Layer& layer) {
        Layer shape(below.window());
        add_shape(outline, context, part, "#fff", 1, shape);
        layer = Layer(shape.drawn());
        draw_pattern(server, outline.bounds, context, part, layer);
        layer.keep(shape, false);
      });
    } else {
      // A colour may follow a URL, to be used if the URL finds nothing.
      if (paint.starts_with("url(")) take_until(paint, ')');
      if (paint == "currentColor") paint = context.colour.empty() ? "black" : context.colour;
      const std::optional<Pixel> colour = colour_of(paint);
      if (!colour) return;
      const auto [red, green, blue, alpha] = *colour;
      add_shape(outline, context, part, fmt::format("#{:02x}{:02x}{:02x}", red, green, blue), opacity * alpha / 255,
                below);
    }
  }

  void draw_pattern(Node pattern, const Box& bounds, const Context& context, Paint part, Layer& layer) {
    const std::vector<Node> chain = document_.chain(pattern);
    const auto owner = std::ranges::find_if(chain, [](Node link) { return !link.first_child().empty(); });
    const Box tile = region_of(chain, "patternUnits", bounds, context.viewport, {0, 0, 0, 0});
    const Matrix to_user = transform_of(value_of(chain, "patternTransform"));
    if (owner == chain.end() || !tile.has_area()) return;
    Matrix content = Matrix::shift(tile.left, tile.top);
    if (const std::optional<Box> view = view_box_of(value_of(chain, "viewBox"))) {
      content = fit_view(*view, tile, value_of(chain, "preserveAspectRatio"));
    } else if (value_of(chain, "patternContentUnits") == "objectBoundingBox") {
      content = content * Matrix::scale(bounds.width(), bounds.height());
    }
    Context inside = context_inside(*owner, context);
    const Matrix to_pixels = context.to_pixels * to_user;
    // Figma's image fills are one tile that covers the shape, which is sharper if it is drawn in place.
    if (part == Paint::kFill && tile.through(to_user).grown(1e-6).holds(bounds) && to_user.b == 0 && to_user.c == 0) {
      inside.to_pixels = to_pixels * content;
      return draw_all(drawn_children(*owner), inside, layer);
    }
    const Vec2 stretch = to_pixels.stretch();
    const Box sheet = Box::sized(0, 0, whole_pixels(tile.width() * stretch.x), whole_pixels(tile.height() * stretch.y));
    const Matrix to_sheet = fit_view(tile, sheet, "none");
    inside.to_pixels = to_sheet * content;
    Layer one(sheet);
    draw_all(drawn_children(*owner), inside, one);
    layer.add_image(std::move(one).finish(), to_pixels * to_sheet.inverse(), true);
  }

  /// The image is empty if it is not in the file.
  const Image& pixels_of(Node node) {
    const auto [found, is_new] = images_.try_emplace(node);
    if (!is_new) return found->second;
    const std::string bytes = embedded_raster(trimmed(value_of(node, "href")));
    if (!bytes.empty()) found->second = decode_raster(bytes);
    embedded_pixels_.spend(found->second.pixels.size());
    return found->second;
  }

  Box image_box(Node node, const Context& context) {
    const Image& image = pixels_of(node);
    const auto read = [&](const char* name, double whole, double fallback) {
      return length_of(value_of(node, name), whole, fallback);
    };
    return Box::sized(read("x", context.viewport.x, 0), read("y", context.viewport.y, 0),
                      read("width", context.viewport.x, image.width), read("height", context.viewport.y, image.height));
  }

  void draw_image(Node node, const Context& context, Layer& below) {
    const Image& image = pixels_of(node);
    const Box port = image_box(node, context);
    if (image.pixels.empty() || !port.has_area() || context.clipping || !context.is_visible()) return;
    const std::string_view aspect = value_of(node, "preserveAspectRatio");
    in_layer(below, context.opacity, [&](Layer& layer) {
      layer.add_image(image, context.to_pixels * fit_view(Box::sized(0, 0, image.width, image.height), port, aspect),
                      false);
      if (aspect.ends_with("slice")) cut_to_box(layer, port, context);
    });
  }

  const Document& document_;
  int size_;
  int gradients_ = 0;
  std::map<Node, Image> images_;
  Allowance elements_{100'000, "elements, counting each copy that <use> makes"};
  Allowance text_{32'000'000, "bytes of shapes, counting each copy that <use> makes"};
  Allowance layers_{1000, "layers for masks, clips, patterns and images"};
  Allowance open_layers_{24, "layers inside one another"};
  Allowance embedded_pixels_{std::size_t{4096} * 4096, "pixels of embedded images"};
};

}  // namespace

Image draw_document(const Document& document, int size) { return Painter(document, size).draw_root(); }

}  // namespace towline::svg
