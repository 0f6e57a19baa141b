name: The last player standing wins a battle
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1...2
    #####
    #####
steps:
  - bomb x11
  - expect: { status: won, winner: 1 }
