name: The last team standing wins, its fallen players too
game: bomberman
options:
  mode: battle
  pace: turns
  teams: [0, 1, 0, 1]
  map: |
    1.2
    ###
    3#4
steps:
  - { move: "wait, resign, resign", expect: { status: playing, winners: [] } }
  - { move: "wait, wait, wait, resign", expect: { status: won, winner: null, winners: [0, 2] } }
---
name: It is a draw if the last of both teams go out together
game: bomberman
options:
  mode: battle
  pace: turns
  teams: [0, 1, 0, 1]
  map: |
    1.2
    ###
    3#4
steps:
  - wait, wait, resign, resign
  - { move: bomb x11, expect: { status: draw, winner: null, winners: [] } }
---
name: One team is not enough
game: bomberman
options:
  mode: battle
  teams: [1, 1, 1, 1]
refused: teams must
