name: Players pass through each other
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1.2
    ###
    ###
steps:
  - right, left x2
  - expect: { players: [{ x: 2, lives: 1 }, { x: 0, lives: 1 }] }
