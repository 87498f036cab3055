#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cwchar>
#include <map>
#include <random>
#include <system_error>
#include <utility>

#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle owned(HANDLE handle) { return {handle != INVALID_HANDLE_VALUE ? handle : nullptr, CloseHandle}; }

// NOLINTNEXTLINE(performance-no-int-to-ptr): the header holds a handle as a number, so that it needs no windows.h.
HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

std::string describe(DWORD error) { return std::system_category().message(static_cast<int>(error)); }

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

/// `get` is GetProcessTimes or GetThreadTimes, which count in units of 100 ns.
template <class Get>
double seconds_used(Get get, HANDLE handle) {
  std::array<FILETIME, 4> times{};
  get(handle, times.data(), &times[1], &times[2], &times[3]);
  return 1e-7 * static_cast<double>(joined(times[2].dwHighDateTime, times[2].dwLowDateTime) +
                                    joined(times[3].dwHighDateTime, times[3].dwLowDateTime));
}

/// Repeats ReadFile or WriteFile until all the bytes have gone.
template <class Byte, class Transfer>
bool transfer_all(HANDLE file, std::span<Byte> bytes, Transfer transfer) {
  while (!bytes.empty()) {
    DWORD moved = 0;
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30U));
    if (transfer(file, bytes.data(), size, &moved, nullptr) == 0 || moved == 0) return false;
    bytes = bytes.subspan(moved);
  }
  return true;
}

/// Windows knows a charset only by its number. Returns 0 for one that it lacks.
UINT code_page_of(const std::string& charset) {
  static const std::map<std::string, UINT> named{
      {"utf-8", CP_UTF8}, {"koi8-r", 20866}, {"koi8-u", 21866},  {"euc-jp", 20932}, {"euc-kr", 949},
      {"gb2312", 936},    {"gbk", 936},      {"gb18030", 54936}, {"big5", 950},     {"tis-620", 874}};
  const std::string name = lower_case(charset);
  if (const auto found = named.find(name); found != named.end()) return found->second;
  for (const auto& [prefix, first] :
       {std::pair<std::string_view, UINT>("iso-8859-", 28590), {"windows-", 0}, {"cp", 0}}) {
    if (name.starts_with(prefix)) return first + std::strtoul(name.c_str() + prefix.size(), nullptr, 10);
  }
  return 0;
}

bool started_without_terminal = false;

}  // namespace

std::string describe_system() {
  // The manifest names Windows 10, without which this would give the version of Windows 8.
  OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof(OSVERSIONINFOW)};
  GetVersionExW(&version);
  return fmt::format("Windows {}.{}.{} x86_64", version.dwMajorVersion, version.dwMinorVersion, version.dwBuildNumber);
}

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    // A write to a stream that leads nowhere would fail, and fmt would throw.
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
      started_without_terminal = started_without_terminal || stream == stderr;
      std::freopen("NUL", stream == stdin ? "r" : "w", stream);
    }
    // What a command prints is then the same, byte for byte, as on Linux.
    _setmode(_fileno(stream), _O_BINARY);
  }
  SetConsoleOutputCP(CP_UTF8);
  // The narrow arguments have already lost whatever the system's code page lacks.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(fs::path(wide[i]).string());
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

bool has_no_terminal() { return started_without_terminal; }

fs::path running_program() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, 0);
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

std::tm local_time(std::int64_t seconds) {
  std::tm local{};
  _localtime64_s(&local, &seconds);
  return local;
}

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& charset) {
  const UINT page = code_page_of(charset);
  if (page == 0 || IsValidCodePage(page) == 0) throw Fault("unknown charset '" + charset + "'");
  std::wstring wide(bytes.size(), 0);
  const auto size = static_cast<int>(bytes.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): `size` is its length.
  wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
  return wide.empty() == bytes.empty() ? std::optional(fs::path(wide).string()) : std::nullopt;
}

// Nothing on Windows takes the process out of the "C" locale.
ClassicLocale::ClassicLocale() = default;
ClassicLocale::~ClassicLocale() = default;

struct ChildProcess::State {
  Handle process{nullptr, CloseHandle};
  Handle input{nullptr, CloseHandle};
  Handle output{nullptr, CloseHandle};
};

ChildProcess::ChildProcess(const std::string& argument) : state_(std::make_unique<State>()) {
  // Returns the child's end of a new pipe, which is the only end that it inherits.
  const auto make_pipe = [](Handle& ours, bool child_reads) {
    std::array<HANDLE, 2> ends{};
    CreatePipe(ends.data(), &ends[1], nullptr, 1U << 16U);
    if (child_reads) std::swap(ends[0], ends[1]);
    ours = owned(ends[0]);
    SetHandleInformation(ends[1], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return owned(ends[1]);
  };
  const Handle input = make_pipe(state_->input, true);
  const Handle output = make_pipe(state_->output, false);
  // The list keeps the game's open files from the child. Windows cannot rename a file that any process has open.
  std::array inherited{input.get(), output.get()};
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> list(size);
  STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof(STARTUPINFOEXW),
                                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                         .hStdInput = input.get(),
                                         .hStdOutput = output.get()},
                         .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
  InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(inherited.data()), sizeof inherited, nullptr, nullptr);
  std::wstring line = L"towline " + fs::path(argument).wstring();
  PROCESS_INFORMATION child{};
  const BOOL started =
      CreateProcessW(running_program().c_str(), line.data(), nullptr, nullptr, TRUE,
                     DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &startup.StartupInfo, &child);
  const DWORD failure = GetLastError();
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  if (started == 0) throw Fault("cannot start a process: " + describe(failure));
  CloseHandle(child.hThread);
  state_->process = owned(child.hProcess);
}

ChildProcess::~ChildProcess() {
  state_->input.reset();
  state_->output.reset();
  WaitForSingleObject(state_->process.get(), INFINITE);
}

bool ChildProcess::write(std::span<const char> bytes) { return transfer_all(state_->input.get(), bytes, WriteFile); }
bool ChildProcess::read(std::span<char> bytes) { return transfer_all(state_->output.get(), bytes, ReadFile); }

void crash_quietly() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

FolderWatch::FolderWatch(const fs::path& folder) {
  // Each folder has a watch of its own, because Wine's watch of a whole tree misses the folders that it starts with.
  for (const fs::path& one : folders_in_tree(folder)) {
    handles_.push_back(reinterpret_cast<std::intptr_t>(FindFirstChangeNotificationW(
        one.c_str(), FALSE,
        FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE)));
  }
}

FolderWatch::~FolderWatch() {
  for (const std::intptr_t handle : handles_) FindCloseChangeNotification(as_handle(handle));
}

bool FolderWatch::has_changed() const {
  return std::ranges::any_of(
      handles_, [](std::intptr_t handle) { return WaitForSingleObject(as_handle(handle), 0) == WAIT_OBJECT_0; });
}

std::uint64_t file_stamp(const fs::path& file) {
  // The standard library gives the time here only to the second.
  WIN32_FILE_ATTRIBUTE_DATA status{};
  if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &status) == 0 ||
      (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return 0;
  return scramble(joined(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime) + 1) +
         joined(status.nFileSizeHigh, status.nFileSizeLow);
}

bool is_link(const fs::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return false;
  // A file that OneDrive keeps is a reparse point too, but does not stand for another name.
  WIN32_FIND_DATAW found{};
  FindClose(FindFirstFileW(path.c_str(), &found));
  return IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

FileLock::FileLock(const fs::path& path)
    : file_(reinterpret_cast<std::intptr_t>(
          CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))),
      held_(as_handle(file_) != INVALID_HANDLE_VALUE) {
  if (const DWORD failure = GetLastError(); !held_ && failure != ERROR_SHARING_VIOLATION)
    throw Fault(describe(failure), {path.string()});
}

FileLock::~FileLock() { CloseHandle(as_handle(file_)); }

double process_seconds() { return seconds_used(GetProcessTimes, GetCurrentProcess()); }
double thread_seconds() { return seconds_used(GetThreadTimes, GetCurrentThread()); }

fs::path make_temporary_folder() {
  std::random_device random;
  std::error_code failure;
  const fs::path folder = fs::temp_directory_path(failure) / fmt::format("towline-{:08x}{:08x}", random(), random());
  if (!fs::create_directory(folder, failure)) throw Fault("cannot make a temporary folder: " + failure.message());
  return folder.generic_string();
}

void write_whole(const fs::path& path, std::string_view bytes) {
  const fs::path unfinished =
      fs::absolute(path).parent_path() / fmt::format(".{}{}", GetCurrentProcessId(), kUnfinished);
  Handle file =
      owned(CreateFileW(unfinished.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  const bool written =
      file && transfer_all(file.get(), std::span(bytes), WriteFile) && FlushFileBuffers(file.get()) != 0;
  DWORD failure = written ? 0 : GetLastError();
  file.reset();
  // A virus scanner or the search indexer may have either file open for a moment, which stops the move.
  for (int tries = 0; written && tries < 20; ++tries) {
    if (MoveFileExW(unfinished.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return;
    failure = GetLastError();
    if (failure != ERROR_SHARING_VIOLATION && failure != ERROR_ACCESS_DENIED) break;
    Sleep(50);
  }
  DeleteFileW(unfinished.c_str());
  throw Fault("cannot write the file: " + describe(failure), {path.string()});
}

}  // namespace towline

/// MinGW's `std::filesystem::path` gives out UTF-8, but reads a narrow string through `mbrtowc`, which takes each byte
/// for a letter. The build has the linker call this in its place. A letter that needs a pair of UTF-16 units gives the
/// first for three of its bytes, and keeps the second in `state` for its last.
// NOLINTNEXTLINE(readability-identifier-naming,clang-diagnostic-reserved-identifier): the linker fixes the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
  if (*state != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*state, 0));
    return 1;
  }
  std::string_view rest(bytes, size);
  const char32_t letter = towline::take_utf8(rest).value_or(U'\uFFFD');
  const std::size_t taken = size - rest.size();
  if (letter <= 0xFFFF) {
    *unit = static_cast<wchar_t>(letter);
    return letter != 0 ? taken : 0;
  }
  *unit = static_cast<wchar_t>(0xD800 + ((letter - 0x10000) >> 10U));
  *state = static_cast<std::mbstate_t>(0xDC00 + (letter & 0x3FFU));
  return taken - 1;
}
