#include "shared/content/pack_files.hpp"

#include <fmt/core.h>

#include <optional>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

namespace fs = std::filesystem;

/// By folded name, so that order never comes from the file system. Hidden files are left out.
std::map<std::string, FilePath> entries_of(const FilePath& folder, Faults& faults) {
    std::map<std::string, FilePath> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = folded(entry.path().filename().string());
        if (name.starts_with('.')) continue;
        const auto [first, added] = entries.emplace(name, entry.path());
        if (added) continue;
        faults.add({entry.path().string(), 1,
                    fmt::format("only letter case tells it from {}", first->second.string())});
    }
    return entries;
}

std::optional<PackFile> read(const FilePath& file, Faults& faults) {
    try {
        return PackFile{file.string(), read_file(file, max_pack_file_bytes)};
    } catch (const std::runtime_error& error) {
        faults.add({file.string(), 1, error.what()});
        return std::nullopt;
    }
}

/// A file that was meant to be one of the `missing` must not be passed over in silence.
void report_misnamed(const std::string& name, const FilePath& file,
                     std::span<const std::string> missing, Faults& faults) {
    const bool backup = name.ends_with('~') || name.ends_with(".bak") || name.ends_with(".orig");
    const auto meant = nearest(name, missing);
    if (!meant || backup || fs::is_directory(file) == meant->ends_with(".json")) return;
    faults.add({file.string(), 1, fmt::format("not a pack file (did you mean \"{}\"?)", *meant)});
}

/// Notepad adds ".txt" to a name, and Windows then hides that.
void pass_over(PackFiles& files, const FilePath& file, const std::string& wanted, Faults& faults) {
    if (folded(file.filename().string()).ends_with(wanted + ".txt"))
        faults.add({file.string(), 1, "not a pack file (take \".txt\" off its name)"});
    files.ignored.push_back(file);
}

}  // namespace

std::optional<JsonDocument> parse_pack_file(const PackFile& file, Faults& faults) {
    try {
        return JsonDocument(file.text);
    } catch (const JsonError& error) {
        std::string message = error.what();
        if (message.ends_with('.')) message.pop_back();
        if (!error.excerpt.empty()) message += fmt::format(", at `{}`", error.excerpt);
        if (error.excerpt.starts_with("\u201c") || error.excerpt.starts_with('\''))
            message += "; use straight double quotes";
        faults.add({file.path, error.line, message});
        return std::nullopt;
    }
}

std::string level_id_of(const FilePath& file) { return folded(file.stem().string()); }

void PackFiles::add_level(const FilePath& file, Faults& faults) {
    if (auto level = read(file, faults)) levels[level_id_of(file)] = std::move(*level);
}

PackFiles PackFiles::in_folder(const FilePath& folder, Faults& faults) {
    if (!fs::is_directory(folder)) {
        throw std::runtime_error(fmt::format("there is no pack folder {}", folder.string()));
    }
    PackFiles files;
    auto entries = entries_of(folder, faults);
    std::vector<std::string> missing;
    const auto take = [&](const std::string& name) {
        if (!entries.contains(name)) missing.push_back(name);
        return entries.extract(name);
    };
    for (const Kind kind : authored_kinds) {
        const auto entry = take(fmt::format("{}s.json", name_of(kind)));
        if (!entry) continue;
        if (auto file = read(entry.mapped(), faults)) files.types[kind] = std::move(*file);
    }
    if (const auto levels = take("levels")) {
        for (const auto& [name, file] : entries_of(levels.mapped(), faults)) {
            if (!name.ends_with(".json")) {
                pass_over(files, file, ".json", faults);
                continue;
            }
            if (files.levels.size() == max_levels) {
                faults.add({file.string(), 1, fmt::format("more than {} levels", max_levels)});
                break;
            }
            files.add_level(file, faults);
        }
    }
    if (const auto art = entries.extract("art")) {
        for (const auto& [name, file] : entries_of(art.mapped(), faults)) {
            if (name.ends_with(".svg")) {
                files.sprites[folded(file.stem().string())] = file;
            } else {
                pass_over(files, file, ".svg", faults);
            }
        }
    }
    for (const auto& [name, file] : entries) {
        report_misnamed(name, file, missing, faults);
        files.ignored.push_back(file);
    }
    return files;
}

}  // namespace lanekeep
