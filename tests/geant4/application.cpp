// Photons in water. It prints a line for each event and each run, for test_geant4.py to compare.
// Arguments: a seed or an INI file, a G4RunManagerType's number, and then commands.
#include "examples/geant4/tank.hpp"

#include <G4ParticleGun.hh>
#include <G4Run.hh>
#include <G4UImanager.hh>
#include <G4UserEventAction.hh>
#include <G4UserRunAction.hh>
#include <G4UserSteppingAction.hh>
#include <G4VUserActionInitialization.hh>
#include <G4VUserPrimaryGeneratorAction.hh>

#include <seedbank_geant4.hpp>

#include <cstdio>

namespace {

struct record {
    double first_uniform = 0, path = 0;
};
thread_local record of_event;

class source : public G4VUserPrimaryGeneratorAction {
    G4ParticleGun gun{G4Gamma::Definition()};

  public:
    // Both RandGauss and shootBit leave spares in the thread.
    void GeneratePrimaries(G4Event *event) override {
        of_event = {G4UniformRand(), 0};
        gun.SetParticleEnergy(CLHEP::RandGauss::shoot(5 * MeV, 0.1 * MeV));
        gun.SetParticleMomentumDirection({0, 0, G4RandFlat::shootBit() != 0 ? 1.0 : -1.0});
        gun.GeneratePrimaryVertex(event);
    }
};

struct step_action : G4UserSteppingAction {
    void UserSteppingAction(const G4Step *step) override { of_event.path += step->GetStepLength(); }
};

struct event_action : G4UserEventAction {
    void EndOfEventAction(const G4Event *event) override {
        // A tasking worker's own count leaves out the runs that it had no part in.
        const G4Run *run = G4RunManagerFactory::GetMasterRunManager()->GetCurrentRun();
        std::printf("\nevent %d %d %a %a\n", run->GetRunID(), event->GetEventID(),
                    of_event.first_uniform, of_event.path);
    }
};

struct run_action : G4UserRunAction {
    void EndOfRunAction(const G4Run *run) override {
        if (IsMaster()) std::printf("\nmaster %d %a\n", run->GetRunID(), G4UniformRand());
    }
};

struct actions : G4VUserActionInitialization {
    void BuildForMaster() const override { SetUserAction(new run_action); }

    void Build() const override {
        SetUserAction(new source);
        SetUserAction(new step_action);
        SetUserAction(new event_action);
        SetUserAction(new run_action);
    }
};

const char *kind_of(const G4RunManager *manager) {
    if (dynamic_cast<const G4TaskRunManager *>(manager)) return "Tasking";
    return dynamic_cast<const G4MTRunManager *>(manager) ? "MT" : "Serial";
}

} // namespace

int main(int argc, char **argv) try {
    if (argc < 3) return 2;
    const std::string seed = argv[1];
    const auto type = static_cast<G4RunManagerType>(std::stoi(argv[2]));
    const std::unique_ptr<G4RunManager> manager(seed == "stock"
                                                    ? G4RunManagerFactory::CreateRunManager(type)
                                                    : sbk::create_run_manager(seed, type));
    std::printf("\nmanager %s\n", kind_of(G4RunManagerFactory::GetMasterRunManager()));
    manager->SetUserInitialization(new tank);
    manager->SetUserInitialization(new physics);
    manager->SetUserInitialization(new actions);
    CLHEP::RanecuEngine other;
    for (int i = 3; i < argc; i++) {
        if (argv[i] == std::string("another engine")) {
            G4Random::setTheEngine(&other);
        } else if (G4UImanager::GetUIpointer()->ApplyCommand(argv[i]) != 0) {
            return 1;
        }
    }
} catch (const std::exception &failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
