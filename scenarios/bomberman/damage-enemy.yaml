name: An enemy on the tile takes a life
game: bomberman
options:
  pace: turns
  map: |
    1d#
    ###
    ###
steps:
  - wait x2
  - expect: { enemies: [{ x: 0 }], players.0.lives: 2 }
