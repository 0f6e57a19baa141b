name: Five or more players get a wider map
game: bomberman
options:
  mode: battle
  pace: turns
  players: 5
steps:
  - expect: { width: 19, height: 13, players.length: 5 }
---
name: Each of eight seats has its own start and its own input
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    12345678
    ........
    ........
steps:
  - move: wait, wait, wait, wait, bomb, wait, wait, down
    expect: { bombs: [{ x: 4, owner: 4 }], players.0.y: 0, players.7: { x: 7, y: 1 } }
---
name: A classic game has at most four players
game: bomberman
options:
  players: 5
refused: players must be
