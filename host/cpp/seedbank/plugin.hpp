/// @file
/// The open plugin, and its errors.
#ifndef SEEDBANK_PLUGIN_HPP
#define SEEDBANK_PLUGIN_HPP

#include <seedbank/keyed.h>
#include <seedbank_loader.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace sbk {

/// A refused call. `what()` says where, what and how to mend it.
class error : public std::runtime_error {
  public:
    /// Copies the message.
    error(sbk_status status, const char *message, int32_t native_code = 0)
        : std::runtime_error(message), status_(status), native_code_(native_code) {}

    /// Why it was refused, such as SBK_ERROR_SETTINGS.
    sbk_status status() const noexcept { return status_; }

    /// The code of CUDA, the system or a callback, or else 0.
    int32_t native_code() const noexcept { return native_code_; }

  private:
    sbk_status status_;
    int32_t native_code_;
};

/// Calls a function of the API with the arguments before its error. It serves those that have no
/// method here.
template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
    sbk_error details;
    sbk_status status = function(arguments..., &details);
    if (status != SBK_OK) throw error(status, details.message, details.native_code);
}

/// The open plugin. Copies share the library, which stays open while any of them, or any bank or
/// table, lives.
class plugin {
  public:
    /// Opens the plugin at `path`, or searches as sbk_plugin_open does.
    explicit plugin(const char *path = nullptr)
        : handle_(new sbk_plugin{}, [](sbk_plugin *opened) {
              sbk_plugin_close(opened);
              delete opened;
          }) {
        call(sbk_plugin_open, path, handle_.get());
    }

    /// This and `operator=` copy where they would move, so that no plugin is ever empty.
    plugin(const plugin &) = default;
    plugin &operator=(const plugin &) = default;

    /// The API, as in `call(plugin->inspect, ...)`.
    const sbk_api *operator->() const noexcept { return handle_->api; }

    /// Reads an INI file and then overrides, each "key=value". `path` and `section` may be empty.
    sbk_settings read_settings(const std::string &path,
                               const std::vector<std::string> &overrides = {},
                               const std::string &section = {}) const {
        std::vector<const char *> list(overrides.size());
        for (size_t i = 0; i < list.size(); i++) list[i] = overrides[i].c_str();
        sbk_settings_source source = sbk_default_settings_source();
        source.path = path.empty() ? nullptr : path.c_str();
        source.section = section.c_str();
        source.overrides = list.data();
        source.override_count = static_cast<uint32_t>(list.size());
        sbk_settings settings = sbk_default_settings();
        call(handle_->api->read_settings, &source, &settings);
        return settings;
    }

    /// INI text that replays the run.
    std::string print_settings(const sbk_settings &settings) const {
        char text[SBK_SETTINGS_TEXT_BYTES];
        call(handle_->api->print_settings, &settings, text, sizeof text);
        return text;
    }

    /// The key for sbk_keyed that these settings give to `purpose`, such as "thermostat".
    sbk_key derive_key(const sbk_settings &settings, const std::string &purpose) const {
        sbk_key key{};
        call(handle_->api->derive_key, &settings, purpose.c_str(), &key);
        return key;
    }

    /// The kernels' headers as one string, which lasts as long as the plugin is open.
    const char *header_text() const {
        const char *text = nullptr;
        call(handle_->api->header_text, &text);
        return text;
    }

  private:
    std::shared_ptr<sbk_plugin> handle_;
};

} // namespace sbk

#endif
