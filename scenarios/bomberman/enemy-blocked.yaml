name: No enemy passes a wall, a block or a bomb
game: bomberman
options:
  pace: turns
  map: |
    1d+
    ###
    ###
steps:
  - bomb x10
  - expect: { enemies: [{ x: 1, y: 0 }], players.0.lives: 3 }
