name: A flame kills an enemy that walks into it
game: bomberman
options:
  pace: turns
  rules: { range: 1, fuseTicks: 1, flameTicks: 9 }
  map: |
    1...s
    #####
    #####
steps:
  - { move: bomb x2, expect: { flames: [{ x: 0 }, { x: 1 }], enemies: [{ x: 3 }] } }
  - { move: wait x4, events: [{ type: enemy-killed, x: 1 }, ended] }
