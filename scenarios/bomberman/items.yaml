name: Blocks drop only the kinds that have a weight
game: bomberman
options:
  mode: battle
  pace: turns
  items: { remote: 1, skull: 0 }
  rules: { lives: 2, dropPercent: 100 }
  map: |
    1.+
    ###
    ##2
steps:
  - { move: bomb x14, expect: { powerUps: [{ x: 2, kind: remote }] } }
---
name: An unknown item is refused
game: bomberman
options:
  mode: battle
  items: { laser: 1 }
refused: laser
