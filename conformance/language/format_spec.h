// The format specs of f-strings:
// [[fill]align][sign][z][#][0][width][grouping][.precision][type]

#ifndef CONFORMANCE_LANGUAGE_FORMAT_SPEC_H_
#define CONFORMANCE_LANGUAGE_FORMAT_SPEC_H_

#include <complex>
#include <cstdint>
#include <string>
#include <string_view>

namespace tracespec::language {

std::string FormatInt(int64_t number, std::string_view spec);
std::string FormatFloat(double number, std::string_view spec);
std::string FormatComplex(std::complex<double> number, std::string_view spec);
std::string FormatText(std::string_view text, std::string_view spec);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_FORMAT_SPEC_H_
