// Run managers that give each event the stream (the run's key, the event's number). The master's
// engine draws one key for each run and nothing for its events, so it goes alike under all of them.
#ifndef SEEDBANK_DETAIL_GEANT4_MANAGERS_HPP
#define SEEDBANK_DETAIL_GEANT4_MANAGERS_HPP

#include <seedbank_clhep.hpp>

#include <G4GenericMessenger.hh>
#include <G4TaskRunManager.hh>
#include <G4UserTaskThreadInitialization.hh>
#include <Randomize.hh>

#include <array>
#include <climits>
#include <sstream>
#include <thread>

namespace sbk {
namespace detail {

[[noreturn]] inline void geant4_fatal(const char *message) {
    G4Exception("Seedbank", "Seedbank001", FatalErrorInArgument, message);
    throw std::runtime_error(message); // if the application's handler lets it go on
}

// CLHEP keeps a spare normal and spare bits in each thread, which would pass from event to event.
class geant4_engine : public clhep_engine {
  public:
    using clhep_engine::clhep_engine;

    void setSeeds(const long *seeds, int count = 0) override {
        clhep_engine::setSeeds(seeds, count);
        drop_spares();
    }

    static void drop_spares() {
        static const std::string of_a_new_thread = [] {
            std::ostringstream text;
            std::thread([&] { CLHEP::RandFlat::saveDistState(text); }).join();
            return text.str();
        }();
        std::istringstream text(of_a_new_thread);
        CLHEP::RandFlat::restoreDistState(text);
        CLHEP::RandGauss::setFlag(false);
    }
};

// Gives a thread its engine, which is kept for as long as Geant4 or the application might draw.
inline geant4_engine &install_engine(sbk_key key, long stream) {
    static thread_local auto *engine = new geant4_engine;
    const long seeds[] = {static_cast<long>(key.bits), stream};
    engine->setSeeds(seeds, 2);
    G4Random::setTheEngine(engine);
    return *engine;
}

template <class Manager>
class seeded_manager : public Manager {
  public:
    template <class... Arguments>
    explicit seeded_manager(sbk_key key, Arguments... arguments)
        : Manager(arguments...), engine_(install_engine(key, 0)), job_key_(key.bits) {
        commands_.DeclareProperty("firstEvent", first_event_)
            .SetGuidance("The number of the first event of each later run.")
            .SetParameterName("event", false)
            .SetRange("event >= 0")
            .SetStates(G4State_PreInit, G4State_Idle)
            .SetToBeBroadcasted(false);
    }

    void InitializeEventLoop(G4int events, const char *macro, G4int selected) override {
        if (G4Random::getTheEngine() != &engine_)
            geant4_fatal("another engine has taken the place of Seedbank's; remove the call of "
                         "G4Random::setTheEngine");
        if (events > INT_MAX - first_event_)
            geant4_fatal("Geant4's events end at 2^31 - 1; lower /seedbank/firstEvent");
        // With the job's key in it, jobs stay apart even if they share a /random/setSeeds.
        if (events > 0) run_key_ = job_key_ ^ sbk_bits_u64(engine_.stream());
        Manager::InitializeEventLoop(events, macro, selected);
    }

  protected:
    geant4_engine &engine() { return engine_; }
    G4int first_event() const { return first_event_; }
    std::array<long, 2> seeds_of(G4int event) const { return {static_cast<long>(run_key_), event}; }

  private:
    geant4_engine &engine_;
    uint64_t job_key_, run_key_ = 0;
    G4int first_event_ = 0;
    G4GenericMessenger commands_{this, "/seedbank/", "Seedbank's random streams."};
};

class serial_manager : public seeded_manager<G4RunManager> {
  public:
    using seeded_manager::seeded_manager;

    void InitializeEventLoop(G4int events, const char *macro, G4int selected) override {
        seeded_manager::InitializeEventLoop(events, macro, selected);
        masters_state_.str({});
        G4Random::saveFullState(masters_state_);
    }

    G4Event *GenerateEvent(G4int event) override {
        engine().setSeeds(seeds_of(first_event() + event).data(), 2);
        return G4RunManager::GenerateEvent(first_event() + event);
    }

    void TerminateEventLoop() override {
        G4Random::restoreFullState(masters_state_);
        G4RunManager::TerminateEventLoop();
    }

  private:
    std::stringstream masters_state_;
};

// Geant4 itself can give workers only CLHEP's engines.
template <class Initialization>
class worker_start : public Initialization {
  public:
    explicit worker_start(sbk_key key) : key_(key) {}

    void SetupRNGEngine(const CLHEP::HepRandomEngine *) const override {
        install_engine(key_, 1 + G4Threading::G4GetThreadId());
    }

  private:
    sbk_key key_;
};

// Workers ask it for events and their seeds, which they give to setSeeds.
template <class Manager, class Initialization>
class master_manager : public seeded_manager<Manager> {
  public:
    template <class... Arguments>
    explicit master_manager(sbk_key key, Arguments... arguments)
        : seeded_manager<Manager>(key, arguments...) {
        this->SetUserInitialization(new worker_start<Initialization>(key));
    }

    void InitializeEventLoop(G4int events, const char *macro, G4int selected) override {
        Manager::SetSeedOncePerCommunication(0); // or results would follow the threads
        seeded_manager<Manager>::InitializeEventLoop(events, macro, selected);
    }

    G4bool SetUpAnEvent(G4Event *event, G4long &first, G4long &second, G4long &third,
                        G4bool) override {
        if (!Manager::SetUpAnEvent(event, first, second, third, false)) return false;
        event->SetEventID(this->first_event() + event->GetEventID());
        const auto seeds = this->seeds_of(event->GetEventID());
        first = seeds[0], second = seeds[1];
        return true;
    }

    G4int SetUpNEvents(G4Event *event, G4SeedsQueue *queue, G4bool) override {
        const G4int count = Manager::SetUpNEvents(event, queue, false);
        event->SetEventID(this->first_event() + event->GetEventID());
        for (G4int i = 0; i < count; i++) {
            for (long seed : this->seeds_of(event->GetEventID() + i)) queue->push(seed);
        }
        return count;
    }

  protected:
    // Geant4 need draw none.
    G4bool InitializeSeeds(G4int) override { return true; }
};

} // namespace detail
} // namespace sbk

#endif
