// A tank of water, and what photons and electrons do in it. Nothing here knows of Seedbank.
#ifndef GEANT4_TANK_HPP
#define GEANT4_TANK_HPP

#include <G4Box.hh>
#include <G4ComptonScattering.hh>
#include <G4Electron.hh>
#include <G4Gamma.hh>
#include <G4GenericIon.hh>
#include <G4NistManager.hh>
#include <G4PVPlacement.hh>
#include <G4Positron.hh>
#include <G4Proton.hh>
#include <G4SystemOfUnits.hh>
#include <G4VUserDetectorConstruction.hh>
#include <G4VUserPhysicsList.hh>
#include <G4eIonisation.hh>
#include <G4eMultipleScattering.hh>

struct tank : G4VUserDetectorConstruction {
    G4VPhysicalVolume *Construct() override {
        G4Material *water = G4NistManager::Instance()->FindOrBuildMaterial("G4_WATER");
        auto *volume = new G4LogicalVolume(new G4Box("tank", 1 * m, 1 * m, 1 * m), water, "tank");
        return new G4PVPlacement(nullptr, {}, volume, "tank", nullptr, false, 0);
    }
};

// Processes that need no data files.
struct physics : G4VUserPhysicsList {
    void ConstructParticle() override {
        G4Gamma::Definition(), G4Electron::Definition(), G4Positron::Definition();
        G4Proton::Definition(), G4GenericIon::Definition();
    }

    void ConstructProcess() override {
        AddTransportation();
        RegisterProcess(new G4ComptonScattering, G4Gamma::Definition());
        RegisterProcess(new G4eMultipleScattering, G4Electron::Definition());
        RegisterProcess(new G4eIonisation, G4Electron::Definition());
    }
};

#endif
