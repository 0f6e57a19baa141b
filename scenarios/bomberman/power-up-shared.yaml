name: Players who arrive in the same tick all get a power-up
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1R2
    ###
    ###
steps:
  - right, left
  - expect: { players: [{ range: 3 }, { range: 3 }] }
