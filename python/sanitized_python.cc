// Python's own main, to be linked with a sanitizer's runtime.

#include <Python.h>

#include <cstdlib>

// CPython and NumPy leave much of their memory to the end of the process.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }

int main(int argc, char** argv) {
  // Or Python's own allocator would hide the use of a freed object.
  setenv("PYTHONMALLOC", "malloc", /*overwrite=*/0);
  return Py_BytesMain(argc, argv);
}
