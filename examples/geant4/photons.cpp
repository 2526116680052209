// Fires photons of 5 MeV into water, and prints the energy that each leaves there.
#include "tank.hpp"

#include <G4ParticleGun.hh>
#include <G4UImanager.hh>
#include <G4UserEventAction.hh>
#include <G4UserSteppingAction.hh>
#include <G4VUserActionInitialization.hh>
#include <G4VUserPrimaryGeneratorAction.hh>
#include <seedbank_geant4.hpp>

namespace {

thread_local double deposit;

class source : public G4VUserPrimaryGeneratorAction {
    G4ParticleGun gun{G4Gamma::Definition()};

  public:
    void GeneratePrimaries(G4Event *event) override {
        gun.SetParticleEnergy(5 * MeV);
        gun.GeneratePrimaryVertex(event);
    }
};

struct step_action : G4UserSteppingAction {
    void UserSteppingAction(const G4Step *step) override {
        deposit += step->GetTotalEnergyDeposit();
    }
};

struct event_action : G4UserEventAction {
    void BeginOfEventAction(const G4Event *) override { deposit = 0; }

    void EndOfEventAction(const G4Event *event) override {
        G4cout << "photon " << event->GetEventID() << " left " << deposit / MeV << " MeV" << G4endl;
    }
};

struct actions : G4VUserActionInitialization {
    void Build() const override {
        SetUserAction(new source);
        SetUserAction(new step_action);
        SetUserAction(new event_action);
    }
};

} // namespace

int main(int argc, char **argv) try {
    if (argc < 3) {
        G4cerr << "usage: photons SEED|FILE.ini COMMAND..." << G4endl;
        return 2;
    }
    const std::unique_ptr<G4RunManager> manager(sbk::create_run_manager(argv[1]));
    manager->SetUserInitialization(new tank);
    manager->SetUserInitialization(new physics);
    manager->SetUserInitialization(new actions);
    manager->Initialize();
    for (int i = 2; i < argc; i++) {
        if (G4UImanager::GetUIpointer()->ApplyCommand(argv[i]) != 0)
            throw std::runtime_error(std::string("Geant4 refused the command ") + argv[i]);
    }
} catch (const std::exception &failure) {
    G4cerr << failure.what() << G4endl;
    return 1;
}
