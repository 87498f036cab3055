#include <gtest/gtest.h>

#include "files/os.hpp"
#include "view/art/tracing.hpp"

int main(int argc, char** argv) {
  towline::serve_tracing_if_asked(towline::start_process(argc, argv));
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
