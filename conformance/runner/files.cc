#include "conformance/runner/files.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void Fail(std::string_view action, const std::string& path,
                       int error = errno) {
  throw InputError(
      Format("can't {} {}: {}", action, path, std::strerror(error)));
}

bool BelongsToCorpus(std::string_view name) {
  return name.ends_with(kCaseSuffix) || name.ends_with(kGoldenSuffix) ||
         name.ends_with(kSnapshotSuffix);
}

bool WriteAll(const std::string& path, std::string_view contents) {
  const File file(std::fopen(path.c_str(), "wb"));
  return file &&
         std::fwrite(contents.data(), 1, contents.size(), file.get()) ==
             contents.size() &&
         std::fflush(file.get()) == 0;
}

}  // namespace

std::string ReadFile(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) Fail("read", path);
  std::string contents;
  std::array<char, 1 << 16> buffer;
  while (!std::feof(file.get())) {
    const size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get())) Fail("read", path);
    contents.append(buffer.data(), size);
  }
  return contents;
}

Files ReadCorpusFiles(const std::string& directory) {
  Files files;
  std::error_code error;
  fs::recursive_directory_iterator entry(directory, error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.')) {  // Editors' files, virtual environments.
      entry.disable_recursion_pending();
    } else if (BelongsToCorpus(name)) {
      files[entry->path().lexically_relative(directory)] =
          ReadFile(entry->path());
    }
  }
  if (error) Fail("read the folder", directory, error.value());
  return files;
}

void WriteFile(const std::string& path, std::string_view contents) {
  // A rename would replace a device or a link, such as /dev/stdout.
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    if (!WriteAll(path, contents)) Fail("write", path);
    return;
  }
  const std::string draft = Format("{}.{}.tmp", path, getpid());
  if (!WriteAll(draft, contents) ||
      std::rename(draft.c_str(), path.c_str()) != 0) {
    const int error = errno;
    std::remove(draft.c_str());
    Fail("write", path, error);
  }
}

void RequireWritable(const std::string& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) Fail("write", path, EISDIR);
  const fs::path checked = fs::exists(path, ignored)
                               ? fs::path(path)
                               : fs::absolute(path).parent_path() / "";
  if (access(checked.c_str(), W_OK) != 0) Fail("write", path);
}

void RemoveFile(const std::string& path) {
  if (std::remove(path.c_str()) != 0 && errno != ENOENT) Fail("remove", path);
}

}  // namespace tracespec::runner
