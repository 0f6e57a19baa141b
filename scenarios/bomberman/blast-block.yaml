name: A block stops a blast, burns, and is gone when the flame is out
game: bomberman
options:
  pace: turns
  rules: { dropPercent: 0 }
  map: |
    1++
    ###
    ##d
steps:
  - bomb x11
  - expect: { rows.0: ".++", flames: [{ x: 0 }, { x: 1 }], players.0.score: 10 }
  - { move: right x2, expect: { players.0.x: 0 } }
  - { move: wait, expect: { rows.0: "..+", flames: [] } }
