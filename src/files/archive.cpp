#include "files/archive.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#include "core/diagnostics.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive open_zip(const std::string& bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  Archive archive(source != nullptr && !bytes.empty() ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr,
                  zip_discard);
  if (!archive) zip_source_free(source);
  return archive;
}

/// libzip tests an entry's checksum only when it is read to the end. Reading stops at the size that the entry claims.
bool reads_whole(zip_t* archive, const zip_stat_t& entry) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
  std::array<char, 1U << 16U> block{};
  for (zip_uint64_t total = 0; file && total <= entry.size;) {
    const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
    if (count <= 0) return count == 0 && total == entry.size;
    total += static_cast<zip_uint64_t>(count);
  }
  return false;
}

}  // namespace

void check_zip(const std::string& bytes, const std::string& file) {
  const Archive archive = open_zip(bytes);
  if (!archive) throw Fault("this is not a folder or a zip, or the zip is damaged", {file});
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
  if (count > kMaxFilesInMod)
    throw Fault(fmt::format("the mod has more than the limit of {} files", grouped(kMaxFilesInMod)), {file});

  std::vector<zip_stat_t> entries(count);
  zip_uint64_t room = kMaxZipSize;
  for (zip_uint64_t i = 0; i < count; ++i) {
    if (zip_stat_index(archive.get(), i, 0, &entries[i]) != 0) throw Fault("the zip is damaged", {file});
    if (entries[i].size > room)
      throw Fault(fmt::format("the zip unpacks to more than the limit of {} MiB", kMaxZipSize >> 20U), {file});
    room -= entries[i].size;
  }
  for (const zip_stat_t& entry : entries) {
    if (entry.encryption_method != ZIP_EM_NONE)
      throw Fault("the zip has a password; pack it again without one", {file});
    if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE)
      throw Fault(
          fmt::format("'{}' is packed with a method other than deflate; pack it again with another tool", entry.name),
          {file});
    if (!reads_whole(archive.get(), entry))
      throw Fault(fmt::format("the zip is damaged: '{}' does not match its checksum", entry.name), {file});
  }
}

ZipReader::ZipReader(std::string bytes, const std::string& file) : bytes_(std::move(bytes)) {
  check_zip(bytes_, file);
  archive_ = open_zip(bytes_);
}

std::vector<std::string> ZipReader::paths() const {
  constexpr zip_uint32_t kTypeBits = 0170000U << 16U;
  constexpr zip_uint32_t kLinkType = 0120000U << 16U;
  std::vector<std::string> paths(static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0)));
  for (std::size_t i = 0; i < paths.size(); ++i) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive_.get(), i, 0, &system, &attributes);
    const char* name = zip_get_name(archive_.get(), i, ZIP_FL_ENC_RAW);
    if (name != nullptr && (system != ZIP_OPSYS_UNIX || (attributes & kTypeBits) != kLinkType)) paths[i] = name;
    // PowerShell and some other Windows tools write backslashes.
    if (system == ZIP_OPSYS_DOS) std::ranges::replace(paths[i], '\\', '/');
  }
  return paths;
}

std::string ZipReader::read(std::size_t index, const Origin& origin) const {
  zip_stat_t entry{};
  zip_stat_index(archive_.get(), index, 0, &entry);
  check_file_size(entry.size, origin);
  std::string bytes(entry.size, '\0');
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), index, 0), zip_fclose);
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
    throw Fault("cannot read the file: the zip is damaged", origin);
  return bytes;
}

void write_zip(const std::string& file, const std::vector<std::pair<std::string, std::string>>& entries) {
  constexpr zip_uint16_t kFirstDay = 0x21;  // This is 1 January 1980, as a zip writes it.
  Archive archive(zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
  if (!archive) throw Fault("cannot write the zip here", {file});
  const auto fail = [&] { throw Fault(fmt::format("cannot write the zip: {}", zip_strerror(archive.get())), {file}); };
  for (const auto& [path, bytes] : entries) {
    zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive.get(), path.c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
      zip_source_free(source);
      fail();
    }
    zip_file_set_dostime(archive.get(), static_cast<zip_uint64_t>(index), 0, kFirstDay, 0);
  }
  if (zip_close(archive.get()) != 0) fail();
  std::ignore = archive.release();  // Closing has freed it.
}

}  // namespace towline
