name: A teammate's blast hurts by default
game: bomberman
options:
  mode: battle
  pace: turns
  teams: [0, 0, 1]
  rules: { lives: 2 }
  map: |
    213
    ###
    ###
steps:
  - { move: bomb x11, expect: { players: [{ lives: 1 }, { lives: 1 }, { lives: 1 }] } }
---
name: Without friendly fire a blast hurts its owner and rivals, but no teammate
game: bomberman
options:
  mode: battle
  pace: turns
  teams: [0, 0, 1]
  rules: { lives: 2, friendlyFire: false }
  map: |
    213
    ###
    ###
steps:
  - { move: bomb x11, expect: { players: [{ lives: 1 }, { lives: 2 }, { lives: 1 }] } }
---
name: In a classic game all players are teammates
game: bomberman
options:
  pace: turns
  rules: { friendlyFire: false }
  map: |
    12.
    ###
    ##d
steps:
  - { move: bomb x11, expect: { players: [{ lives: 2 }, { lives: 3 }] } }
