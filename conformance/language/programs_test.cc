// Programs must print here what they print on CPython.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "conformance/language/test_support.h"

namespace tracespec::language {
namespace {

constexpr std::string_view kFolder = "conformance/language/programs";

std::set<std::string> ProgramNames() {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(kFolder)) {
    if (entry.path().extension() == ".py") names.insert(entry.path().stem());
  }
  return names;
}

std::string Read(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(std::filesystem::path(kFolder) / name).rdbuf();
  return text.str();
}

using ProgramTest = testing::TestWithParam<std::string>;

TEST_P(ProgramTest, PrintsWhatCPythonPrinted) {
  const std::string recorded = Read(GetParam() + ".out");
  ASSERT_NE(recorded, "") << "run " << kFolder << "/record";
  EXPECT_EQ(OutputOf(Read(GetParam() + ".py")), recorded);
}

INSTANTIATE_TEST_SUITE_P(Recorded, ProgramTest,
                         testing::ValuesIn(ProgramNames()),
                         [](const auto& test) { return test.param; });

TEST(SourceTest, AcceptsFilesAsPeopleSaveThem) {
  EXPECT_EQ(OutputOf("\xef\xbb\xbf#!/usr/bin/env python\r\n"
                     "# -*- coding: utf-8 -*- é\r\n"
                     "def größe(θ):\r\n"
                     "\tif θ:\r\n"
                     "   # a comment at any indentation\r\n"
                     "\r\n"
                     "\t\treturn θ + \\\r\n"
                     "  '''a\r\nb'''\r\n"
                     "\f\r\n"
                     "if 1:\r"
                     "  print(größe(\r\n'日本'))"),
            "日本a\nb\n");
}

TEST(SourceTest, AcceptsFilesWithNoStatement) {
  for (const char* source : {"", "\n\n", "# comment", "   "}) {
    EXPECT_EQ(OutputOf(source), "");
  }
}

}  // namespace

}  // namespace tracespec::language
