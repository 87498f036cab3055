#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <span>

// Every change that the formats of saves, replays and settings have been through. docs/saves.md says how to add one.
namespace towline {

using Json = nlohmann::ordered_json;

/// Rewrites JSON of one format version as the next. The JSON may have been edited by hand, so a step leaves alone
/// whatever is absent or of the wrong type, and the reader reports it. A step uses none of the game's records or rules,
/// because those change and a released step must not.
using MigrationStep = void (*)(Json&);

/// The first step takes version 1 to version 2, and each later step adds one.
using MigrationChain = std::span<const MigrationStep>;

void migrate_save_1_to_2(Json& save);
void migrate_save_2_to_3(Json& save);
void migrate_save_3_to_4(Json& save);
void migrate_save_4_to_5(Json& save);
void migrate_save_5_to_6(Json& save);
void migrate_save_6_to_7(Json& save);
void migrate_save_7_to_8(Json& save);
void migrate_replay_1_to_2(Json& line);
void migrate_replay_2_to_3(Json& line);
void migrate_replay_3_to_4(Json& line);
void migrate_replay_4_to_5(Json& line);
void migrate_replay_5_to_6(Json& line);
void migrate_replay_6_to_7(Json& line);
void migrate_settings_1_to_2(Json& settings);
void migrate_settings_2_to_3(Json& settings);

/// Each step is given a whole save, after its checksum has been verified.
inline constexpr std::array<MigrationStep, 7> kSaveMigrations{
    migrate_save_1_to_2, migrate_save_2_to_3, migrate_save_3_to_4, migrate_save_4_to_5,
    migrate_save_5_to_6, migrate_save_6_to_7, migrate_save_7_to_8};

/// Each step is given every line of a replay in turn, except the saves, which have versions of their own.
inline constexpr std::array<MigrationStep, 6> kReplayMigrations{migrate_replay_1_to_2, migrate_replay_2_to_3,
                                                                migrate_replay_3_to_4, migrate_replay_4_to_5,
                                                                migrate_replay_5_to_6, migrate_replay_6_to_7};

inline constexpr std::array<MigrationStep, 2> kSettingsMigrations{migrate_settings_1_to_2, migrate_settings_2_to_3};

constexpr int latest_version(MigrationChain chain) { return 1 + static_cast<int>(chain.size()); }

inline constexpr int kSaveVersion = latest_version(kSaveMigrations);
inline constexpr int kReplayVersion = latest_version(kReplayMigrations);
inline constexpr int kSettingsVersion = latest_version(kSettingsMigrations);

/// Brings `json` from `version` up to the chain's latest. The caller must have refused a newer version.
void migrate(Json& json, int version, MigrationChain chain);

}  // namespace towline
