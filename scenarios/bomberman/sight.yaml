name: A seat sees a square around it, through walls
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { sight: 2 }
  map: |
    1#B.R
    .+..2
    .....
    .....
steps:
  - seat: 0
    expect:
      rows: [".#.??", ".+.??", "...??", "?????"]
      powerUps: [{ kind: bomb }]
      players.1: { hidden: true, x: -1, y: -1 }
  - { move: "wait, bomb", seat: 0, expect: { bombs: [] } }
  - { seat: 1, expect: { bombs: [{ x: 4, y: 1 }], players.0.hidden: true } }
  - { move: "wait, left x2", seat: 0, expect: { players.1: { x: 2, y: 1 } } }
