#include "shared/content/type_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

std::string text_member(const Json::Value& object, std::string_view key) {
    const Json::Value* member = find_member(object, key);
    return member != nullptr && member->isString() ? std::string(trimmed(member->asString())) : "";
}

/// Reads one file of types. A type may extend one that stands later, so they are read on demand.
class TypeReader {
public:
    TypeReader(Kind kind, const Subject& file, const KnownNames& names,
               const std::vector<UnitType>& below)
        : kind_(kind), file_(file), names_(names), below_(below) {
        for (const Json::Value& node : file.document.root()) {
            const std::string name = text_member(node, "name");
            const auto [first, added] = by_name_.emplace(folded(name), entries_.size());
            entries_.push_back({.node = &node, .name = name});
            if (added || name.empty()) continue;
            subject_of(entries_.size() - 1)
                .fault(node, fmt::format("the name is already used on line {}",
                                         file.document.line_of(*entries_[first->second].node)));
        }
    }

    std::vector<UnitType> read_all() {
        std::vector<UnitType> types;
        types.reserve(entries_.size());
        for (std::size_t index = 0; index < entries_.size(); ++index) types.push_back(read(index));
        for (std::size_t index = 0; index < types.size(); ++index) check_kin(index, types);
        return types;
    }

    [[nodiscard]] bool defines(const UnitType& type) const {
        return type.kind == kind_ && by_name_.contains(folded(type.name));
    }

private:
    struct Entry {
        const Json::Value* node;
        std::string name;
        bool begun = false;
        std::optional<UnitType> type;
    };

    [[nodiscard]] Subject subject_of(std::size_t index) const {
        Subject subject = file_;
        const std::string& name = entries_[index].name;
        subject.label = name.empty()
                            ? fmt::format("{} number {}", name_of(kind_), index + 1)
                            : fmt::format("{} \"{}\"", name_of(kind_), printable(name, 64));
        return subject;
    }

    const UnitType& read(std::size_t index) {
        Entry& entry = entries_[index];
        if (entry.type) return *entry.type;
        entry.begun = true;
        const Json::Value* extends = find_member(*entry.node, "extends");
        const UnitType* parent = extends != nullptr ? parent_of(index, *extends) : nullptr;
        UnitType type = parent != nullptr ? *parent : UnitType::blank(kind_);
        JsonFields(subject_of(index), names_).read(*entry.node, type, extends != nullptr);
        return entry.type.emplace(std::move(type));
    }

    void check_kin(std::size_t index, const std::vector<UnitType>& own) {
        constexpr std::array roles{"", " that does not lurk", " that is an obstacle"};
        for (const auto& [ability, kin] : own[index].kin()) {
            if (kin->name.empty()) continue;
            const UnitType* named = find_either(kin->name, own);
            std::string complaint;
            if (named == nullptr || !named->can_be(kin->role)) {
                complaint =
                    fmt::format("; expected the name of a defender or goblin of its own side{}",
                                roles.at(static_cast<std::size_t>(kin->role)));
            } else if (is_endless(*named, own)) {
                complaint = ", which leads round in a circle";
            }
            if (!complaint.empty())
                subject_of(index).fault(
                    *entries_[index].node,
                    fmt::format("{}.{} is \"{}\"{}", ability, kin->key, kin->name, complaint));
        }
    }

    /// Whether its kin, and theirs, never come to an end. No level with it could.
    bool is_endless(const UnitType& type, const std::vector<UnitType>& own) {
        // Until its kin have been followed, meeting it again means a circle.
        const auto [known, first_time] = endless_.emplace(&type, true);
        if (!first_time) return known->second;
        return known->second = std::ranges::any_of(type.kin(), [&](const auto& one) {
                   const UnitType* next = find_either(one.second->name, own);
                   return next != nullptr && is_endless(*next, own);
               });
    }

    [[nodiscard]] const UnitType* find_either(const std::string& name,
                                              const std::vector<UnitType>& own) const {
        const std::string wanted = folded(name);
        const auto in_file = by_name_.find(wanted);
        return in_file != by_name_.end() ? &own[in_file->second] : find_below(wanted);
    }

    [[nodiscard]] const UnitType* find_below(const std::string& folded_name) const {
        const auto found = std::ranges::find_if(below_, [&](const UnitType& type) {
            return type.kind == kind_ && folded(type.name) == folded_name;
        });
        return found != below_.end() ? &*found : nullptr;
    }

    /// A type that extends its own name builds on the one that it replaces.
    const UnitType* parent_of(std::size_t child, const Json::Value& extends) {
        const std::string name = text_member(*entries_[child].node, "extends");
        if (name.empty()) return nullptr;
        const std::string wanted = folded(name);
        if (const auto own = by_name_.find(wanted); own != by_name_.end() && own->second != child) {
            const Entry& parent = entries_[own->second];
            if (parent.type || !parent.begun) return &read(own->second);
            subject_of(child).fault(
                extends, fmt::format("extends is \"{}\", which leads back here in a circle", name));
            return nullptr;
        }
        if (const UnitType* older = find_below(wanted)) return older;
        std::vector<std::string> candidates;
        for (const UnitType& type : below_) {
            if (type.kind == kind_) candidates.push_back(type.name);
        }
        for (const Entry& entry : entries_) {
            if (&entry != &entries_[child]) candidates.push_back(entry.name);
        }
        subject_of(child).fault(
            extends,
            fmt::format("extends is \"{}\"; expected the name of another {}{}", printable(name, 64),
                        name_of(kind_), suggestion(name, candidates)));
        return nullptr;
    }

    Kind kind_;
    const Subject& file_;
    const KnownNames& names_;
    const std::vector<UnitType>& below_;
    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> by_name_;
    std::map<const UnitType*, bool> endless_;
};

}  // namespace

bool overlay_types(std::vector<UnitType>& types, Kind kind, const PackFile& file,
                   const KnownNames& names, Faults& faults) {
    const auto document = parse_pack_file(file, faults);
    if (!document) return false;
    const Subject subject{file.path, *document, fmt::format("{}s", name_of(kind)), faults};
    const Json::Value& root = document->root();
    if (!root.isArray() || root.size() > max_types_per_file) {
        subject.fault(
            root, fmt::format("expected a list, in [ ], of at most {} types", max_types_per_file));
        return false;
    }
    TypeReader reader(kind, subject, names, types);
    const std::vector<UnitType> own = reader.read_all();
    std::erase_if(types, [&](const UnitType& type) { return reader.defines(type); });
    types.insert(types.begin(), own.begin(), own.end());
    return true;
}

}  // namespace lanekeep
