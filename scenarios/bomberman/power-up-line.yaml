name: A second press lays the bombs in hand in a row
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { bombs: 3 }
  map: |
    1N....
    ######
    #####2
steps:
  - right
  - { move: bomb, expect: { bombs: [{ x: 1 }] } }
  - { move: bomb, expect: { bombs: [{ x: 1 }, { x: 2 }, { x: 3 }] } }
---
name: The row stops before an obstacle
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { bombs: 5 }
  map: |
    1N.+..
    ######
    #####2
steps:
  - right
  - bomb
  - { move: bomb, expect: { bombs: [{ x: 1 }, { x: 2 }], players.0.bombsLeft: 3 } }
