name: A ghost walks through blocks, but not walls, and lays no bomb in one
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1G+.#.
    ######
    #####2
steps:
  - { move: right x2, expect: { players.0.x: 2 } }
  - { move: bomb, expect: { bombs: [] } }
  - { move: right x3, expect: { players.0.x: 3 } }
---
name: A ghost is hurt when its block burns
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { lives: 2 }
  map: |
    1G+.2
    #####
    #####
steps:
  - right x2
  - { move: "wait, bomb x11", expect: { players: [{ lives: 1 }, { lives: 1 }] } }
