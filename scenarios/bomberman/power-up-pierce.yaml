name: A piercing blast burns every block within its range
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { lives: 2, dropPercent: 0 }
  map: |
    1P+++
    #####
    ####2
steps:
  - right
  - { move: bomb x14, expect: { rows.0: ....+ } }
---
name: A wall stops it
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { lives: 2, range: 5, dropPercent: 0 }
  map: |
    1P+#+
    #####
    ####2
steps:
  - right
  - { move: bomb x14, expect: { rows.0: "...#+" } }
