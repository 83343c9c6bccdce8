#include "conformance/runner/support/files.h"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <optional>

#include "reference/base/edition.h"
#include "reference/base/format.h"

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
         name.ends_with(kSnapshotSuffix) ||
         std::ranges::any_of(AllEditions(), [&](const Edition& edition) {
           return name.ends_with(OverlaySuffix(edition.name));
         });
}

// With `must_last`, it returns only when the disk has the contents.
bool WriteAll(const std::string& path, std::string_view contents,
              bool must_last) {
  const File file(std::fopen(path.c_str(), "wb"));
  return file &&
         std::fwrite(contents.data(), 1, contents.size(), file.get()) ==
             contents.size() &&
         std::fflush(file.get()) == 0 &&
         (!must_last || fsync(fileno(file.get())) == 0 || errno == EINVAL);
}

// What a chain of links ends at, which need not exist, or std::nullopt if that
// is no ordinary file, or if the chain passes a descriptor, as /dev/stdout's
// does.
std::optional<fs::path> ReplaceableTarget(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int i = 0; i < kMostLinks && fs::is_symlink(path, ignored); ++i) {
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(path).parent_path(), ignored);
    if (folder.string().starts_with("/proc/")) return std::nullopt;
    path = folder / fs::read_symlink(path, ignored);
  }
  const fs::file_status status = fs::symlink_status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) return std::nullopt;
  return path;
}

}  // namespace

std::string OverlaySuffix(std::string_view edition) {
  return Format(".golden.{}.json", edition);
}

std::string ReadFile(const std::string& path, size_t limit) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) Fail("read", path);
  std::string contents;
  std::array<char, 1 << 16> buffer;
  while (!std::feof(file.get())) {
    const size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get())) Fail("read", path);
    if (size > limit - contents.size())
      throw InputError(
          Format("can't read {}: it has over {} MiB", path, limit >> 20));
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
  const std::optional<fs::path> target = ReplaceableTarget(path);
  if (!target) {
    if (!WriteAll(path, contents, /*must_last=*/false)) Fail("write", path);
    return;
  }
  static std::atomic<int> drafts = 0;
  const std::string draft = target->parent_path() /
                            Format(".tracespec-{}-{}.tmp", getpid(), drafts++);
  struct stat old = {};
  const bool existed = stat(target->c_str(), &old) == 0;
  if (!WriteAll(draft, contents, /*must_last=*/existed) ||
      (existed && chmod(draft.c_str(), old.st_mode) != 0) ||
      std::rename(draft.c_str(), target->c_str()) != 0) {
    const int error = errno;
    std::remove(draft.c_str());
    Fail("write", path, error);
  }
}

void AppendLine(const std::string& path, std::string_view line) {
  const File file(std::fopen(path.c_str(), "a+b"));
  if (!file || flock(fileno(file.get()), LOCK_EX) != 0) Fail("write", path);
  // An interrupted run may have left half a line.
  const bool is_cut = std::fseek(file.get(), -1, SEEK_END) == 0 &&
                      std::fgetc(file.get()) != '\n';
  const std::string text = Format("{}{}", is_cut ? "\n" : "", line);
  std::fseek(file.get(), 0, SEEK_END);
  if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0)
    Fail("write", path);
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
